import { posix } from 'node:path';
import { Parser } from 'htmlparser2';
import { refusalError } from '../../core/refusal.ts';
import { isFilled, type Row } from '../../tables/rows.ts';
import { checkCardCount, LIMITS } from '../limits.ts';
import type { Zip } from '../zip.ts';
import { builtInFormat, cellText, inSmallType, isTrue, type Workbook } from './cell-text.ts';

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** The rows that show, with each cell as it shows. */
  readonly rows: Row[];
  /** The numbers of the rows that hold something, but are hidden or only add up others. */
  readonly hiddenRows: number[];
  readonly totalRows: number[];
  readonly hiddenColumns: Set<number>;
}

type Attributes = Readonly<Record<string, string | undefined>>;
/** By an element's name without its prefix: a handler for its start, and one under `/name` for its end and its text. */
type Handlers = Readonly<Record<string, (attributes: Attributes, text: string) => void>>;

const MAX_CELLS = 20_000_000;
const TOTAL = /^(?:SUM|SUBTOTAL|COUNTA?|AVERAGE)\((?:\d+,)?(?:\$?([A-Z]+)\$?\d*:\$?\1\$?\d*|\w*\[[^@\]]+\])\)$/;

/** The sheets of an .xlsx workbook. */
export function readSheets(zip: Zip): Sheet[] {
  const parts = new Map<string | undefined, string>();
  walk(zip, 'xl/_rels/workbook.xml.rels', {
    Relationship: ({ Id, Type = '', Target = '' }) => {
      const path = posix.resolve('/xl', Target).slice(1);
      parts.set(Id, path).set(posix.basename(Type), path);
    },
  });
  const listed: Attributes[] = [];
  let isFrom1904 = false;
  walk(zip, 'xl/workbook.xml', {
    sheet: (attributes) => listed.push(attributes),
    workbookPr: ({ date1904 }) => (isFrom1904 = isTrue(date1904)),
  });
  const strings: string[] = [];
  const rich = richText();
  const stringsPart = parts.get('sharedStrings');
  if (stringsPart) walk(zip, stringsPart, { ...rich.handlers, '/si': () => strings.push(rich.take()) });
  const workbook = { strings, formats: readFormats(zip, parts.get('styles')), isFrom1904 };

  const budget = { cells: MAX_CELLS };
  return listed.flatMap(({ name = '', state = 'visible', ...others }) => {
    const id = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
    const part = parts.get(id);
    parts.delete(id);
    return part ? [{ name, isHidden: state !== 'visible', ...readSheet(zip, part, workbook, budget) }] : [];
  });
}

function walk(zip: Zip, part: string, handlers: Handlers): void {
  const byName = new Map(Object.entries(handlers));
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  const onopentag = (name: string, attributes: Attributes): void => {
    text = '';
    byName.get(local(name))?.(attributes, '');
  };
  const onclosetag = (name: string): void => byName.get(`/${local(name)}`)?.({}, text);
  const parser = new Parser({ onopentag, onclosetag, ontext: (piece) => (text += piece) }, { xmlMode: true });
  parser.end(new TextDecoder().decode(zip.read(part, LIMITS.textBytes)));
}

/** Gathers a cell's runs of text, with raised and lowered ones in small type, and without the phonetic guide. */
function richText(): { handlers: Handlers; take(): string } {
  let [text, align, isGuide] = ['', '', false];
  const handlers: Handlers = {
    '/r': () => (align = ''),
    vertAlign: ({ val = '' }) => (align = val),
    rPh: () => (isGuide = true),
    '/rPh': () => (isGuide = false),
    '/t': (_, run) => (text += isGuide ? '' : inSmallType(run, align)),
  };
  const take = (): string => {
    const whole = text.replace(/_x([0-9A-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
    text = '';
    return whole.replace(/\r\n?/g, '\n').replaceAll('\0', '');
  };
  return { handlers, take };
}

function readFormats(zip: Zip, part: string | undefined): (string | undefined)[] {
  const custom = new Map<string | undefined, string | undefined>();
  let [styles, formats]: (string | undefined)[][] = [[], []];
  const handlers: Handlers = {
    numFmt: ({ numFmtId, formatCode }) => custom.set(numFmtId, formatCode),
    cellXfs: () => (styles = []),
    xf: ({ numFmtId = '0' }) => styles?.push(custom.get(numFmtId) ?? builtInFormat(Number(numFmtId))),
    '/cellXfs': () => (formats = styles?.splice(0)),
  };
  if (part) walk(zip, part, handlers);
  return formats ?? [];
}

function readSheet(
  zip: Zip,
  part: string,
  workbook: Workbook,
  budget: { cells: number },
): Omit<Sheet, 'name' | 'isHidden'> {
  const sheet = {
    rows: [] as Row[],
    hiddenRows: [] as number[],
    totalRows: [] as number[],
    hiddenColumns: new Set<number>(),
  };
  const hidden = new Array<boolean>(LIMITS.columns).fill(false);
  const rich = richText();
  let row = { line: 0, cells: [] as string[], isHidden: false, isTotal: false };
  let cell = { column: -1, type: '', style: 0, value: '' };
  walk(zip, part, {
    ...rich.handlers,
    col: ({ min, max, hidden: flag }) => hidden.fill(isTrue(flag), Number(min) - 1, Number(max)),
    row: ({ r, hidden: flag }) => {
      row = { line: Number(r) || row.line + 1, cells: [], isHidden: isTrue(flag), isTotal: false };
      cell.column = -1;
    },
    c: ({ r = '', t = 'n', s }) => {
      const column = [...r.replace(/[^A-Z]/g, '')].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      cell = { column: column > 0 ? column - 1 : cell.column + 1, type: t, style: Number(s ?? 0), value: '' };
    },
    '/f': (_, formula) => (row.isTotal ||= TOTAL.test(formula)),
    '/v': (_, value) => (cell.value = value),
    '/c': () => {
      const text = rich.take() || cellText(cell, workbook);
      if (!isFilled(text)) return;
      if (hidden[cell.column]) return void sheet.hiddenColumns.add(cell.column);
      budget.cells -= Math.max(1, cell.column + 1 - row.cells.length);
      if (budget.cells < 0 || cell.column >= LIMITS.columns) throw tooWide();
      while (row.cells.length < cell.column) row.cells.push('');
      row.cells[cell.column] = text;
    },
    '/row': () => {
      const { line, cells, isHidden, isTotal } = row;
      if (cells.length === 0) return;
      if (isHidden || isTotal) (isHidden ? sheet.hiddenRows : sheet.totalRows).push(line);
      else checkCardCount(sheet.rows.push({ line, cells: cells.slice() }) - 1);
    },
  });
  return sheet;
}

function tooWide(): Error {
  return refusalError('deck-too-large/sheets', { columns: LIMITS.columns, cells: MAX_CELLS });
}
