import { strToU8, zipSync } from 'fflate';
import { cardOrdinals } from '../../src/cards/card-ordinals.ts';
import type { Note } from '../../src/cards/note.ts';
import { cardSides } from '../../src/deck-files/render/card-text.ts';

/** A picture of one pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** Each card's front and back, as plain text. */
export function sidesOf({ notes }: { notes: readonly Note[] }) {
  return notes.flatMap(({ content }) =>
    cardOrdinals(content).map((ordinal) => {
      const { front, back } = cardSides(content, ordinal);
      return [front, back];
    }),
  );
}

/** The least that makes an .xlsx file. */
/** A sheet is its rows or their XML, and is hidden if its name says so. Cell style N has format N, from 1. */
export function makeWorkbook(
  sheets: Record<string, (string | number | null)[][] | string>,
  formats: (string | number)[] = [],
) {
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const names = Object.keys(sheets);
  const cell = (value: string | number | null, column: number, row: number) => {
    const at = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    if (value === null) return '';
    return typeof value === 'number'
      ? `<c ${at}><v>${value}</v></c>`
      : `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook xmlns:r="${office}"><sheets>${names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" state="${name.startsWith('Hidden') ? 'hidden' : 'visible'}" r:id="s${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, n) => `<Relationship Id="s${n}" Type="${office}/worksheet" Target="worksheets/sheet${n}.xml"/>`).join('')}<Relationship Id="f" Type="${office}/styles" Target="/xl/styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet>${formats.map((code, n) => `<numFmt numFmtId="${164 + n}" formatCode="${code}"/>`).join('')}<cellXfs><xf/>${formats.map((code, n) => `<xf numFmtId="${typeof code === 'number' ? code : 164 + n}"/>`).join('')}</cellXfs></styleSheet>`,
  };
  for (const [n, rows] of Object.values(sheets).entries()) {
    const xml =
      typeof rows === 'string'
        ? [rows]
        : rows.map(
            (cells, row) =>
              `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join('')}</row>`,
          );
    parts[`xl/worksheets/sheet${n}.xml`] = `<worksheet><sheetData>${xml.join('')}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
