export interface Row {
  measure: string;
  result: string;
  baseline?: string;
  target?: string;
}

/** Prints results as a Markdown table, ready for the docs. */
export function report(rows: readonly Row[]): void {
  printTable(
    ['Measure', 'Result', 'Baseline', 'Target'],
    rows.map((row) => [row.measure, row.result, row.baseline ?? '', row.target ?? '']),
  );
}

export function printTable(headings: readonly string[], rows: readonly (readonly string[])[]): void {
  const cells = [headings, headings.map(() => '---'), ...rows];
  const widthOf = (column: number): number => Math.max(...cells.map((line) => line[column]!.length));
  for (const line of cells) console.log(`| ${line.map((cell, column) => cell.padEnd(widthOf(column))).join(' | ')} |`);
}

/** The value that `fraction` of the samples do not exceed. */
export function percentile(samples: readonly number[], fraction: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(sorted.length * fraction) - 1)] ?? Number.NaN;
}
