import { WordkeepError } from '../../core/refusal.ts';
import { checkCardCount, LIMITS } from '../limits.ts';
import { listed } from '../line-problems.ts';
import { type DeckReading, damaged } from '../reading.ts';
import type { Zip } from '../zip.ts';
import type { TableOptions } from './columns.ts';
import { readRows } from './read-table.ts';
import { filledCells, type Row } from './split-rows.ts';

const MAX_CELLS = 20_000_000;

/** Reads the fullest sheet of an .xlsx workbook. */
export async function readWorkbook(bytes: Uint8Array, zip: Zip, options: TableOptions): Promise<DeckReading> {
  // The library unpacks without limits, so ours are checked first.
  for (const name of zip.names()) checkExtent(zip.read(name, LIMITS.textBytes));
  const sheets = (await readSheets(bytes)).sort((a, b) => b.rows.length - a.rows.length);
  const [fullest, ...others] = sheets.filter(({ rows }) => rows.length > 0);
  const reading = readRows(fullest?.rows ?? [], undefined, options);
  if (others.length === 0) return reading;
  const left = listed(others.map(({ name }) => `“${name}”`));
  const warning = `Only the sheet “${fullest?.name}” was read. Save each of the others (${left}) as a file of its own.`;
  return { ...reading, warnings: [...reading.warnings, warning] };
}

/** The library fills in a whole rectangle of cells, however few of them hold anything. */
function checkExtent(part: Uint8Array): void {
  let [columns, rows] = [1, 0];
  const xml = Buffer.from(part.buffer, part.byteOffset, part.byteLength).toString('latin1');
  for (const [, letters = '', row] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)["'][^<>/]{0,200}>/g)) {
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
    rows = Math.max(rows, Number(row));
  }
  if (columns * rows <= MAX_CELLS) return;
  const limit = MAX_CELLS.toLocaleString('en-US');
  throw new WordkeepError(
    'deck-too-large',
    `A sheet spans over ${limit} cells. Copy the cards alone to a new workbook.`,
  );
}

async function readSheets(bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  const { default: readXlsx } = await import('read-excel-file/universal');
  try {
    const sheets = await readXlsx(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => {
      const rows = data.map((cells, at): Row => ({ line: at + 1, cells: cells.map(cellText) })).filter(filledCells);
      checkCardCount(rows.length - 1);
      return { name: sheet, rows };
    });
  } catch (error) {
    throw damaged('its sheets cannot be read', error);
  }
}

/** A cell as a spreadsheet shows it by default. */
function cellText(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (!(value instanceof Date)) return String(value ?? '');
  const [day = '', time = ''] = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().split('T');
  const clock = time.slice(0, 8).replace(/:00$/, '');
  // A time of day is stored as a moment of the day on which the calendar starts.
  if (day < '1900-01-01') return clock;
  return clock === '00:00' ? day : `${day} ${clock}`;
}
