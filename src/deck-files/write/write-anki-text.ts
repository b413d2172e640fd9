import type { BasicNote, ClozeNote, Note } from '../../cards/note.ts';
import { fieldHtml } from '../render/field-html.ts';
import { guardCell } from '../spreadsheet-guard.ts';
import { EMPTY_SIDE, plainNotes } from './plain-notes.ts';
import { quoteCell } from './write-csv.ts';

/** Text that Anki imports into its own note types. */
export function makeAnkiText(name: string, notes: readonly Note[]): string {
  // A header cannot be quoted, so a spreadsheet would start a cell after any comma in it.
  const deck = name.replace(/[,;][\s"]*(?=[=+\-@])/g, ' ');
  const headers = ['separator:tab', 'html:true', `deck:${deck}`, 'notetype column:1', 'tags column:4', 'guid column:5'];
  const rows = notes.flatMap(({ content, tags, guid = '' }) =>
    plainNotes(content).map((note, index) =>
      [
        noteTypeOf(note),
        ...fieldsOf(note).map(guardHtml),
        guardCell(tags.join(' ')),
        index === 0 ? guardCell(guid) : '',
      ]
        .map(quoteCell)
        .join('\t'),
    ),
  );
  return `${[...headers.map((header) => `#${header}`), ...rows].join('\n')}\n`;
}

function noteTypeOf(note: BasicNote | ClozeNote): string {
  if (note.kind === 'cloze') return 'Cloze';
  if (note.reversed) return 'Basic (and reversed card)';
  return note.typed ? 'Basic (type in the answer)' : 'Basic';
}

function fieldsOf(note: BasicNote | ClozeNote): string[] {
  const html = (field = ''): string => fieldHtml(field, note.format).trim();
  if (note.kind === 'cloze') return [html(note.text), html(note.extra)];
  return [html(note.front) || EMPTY_SIDE, [html(note.back), html(note.extra)].filter(Boolean).join('<br>')];
}

/** An entity stops a spreadsheet as an apostrophe would, and Anki shows it as the character itself. */
function guardHtml(html: string): string {
  return guardCell(html) === html ? html : `&#${html.charCodeAt(0)};${html.slice(1)}`;
}
