/** A cell that a spreadsheet would run, or one that already looks guarded and must come back with its apostrophe. */
const RUNNABLE = /^'*\s*[=+\-@]/;

/** Puts an apostrophe before a cell that a spreadsheet would take for a formula. */
export function guardCell(cell: string): string {
  return RUNNABLE.test(cell) ? `'${cell}` : cell;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && RUNNABLE.test(cell) ? cell.slice(1) : cell;
}
