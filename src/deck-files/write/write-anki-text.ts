import type { BasicNote, ClozeNote, Note } from '../../cards/note.ts';
import { fieldHtml } from '../render/field-html.ts';
import { guardCell } from '../spreadsheet-guard.ts';
import { EMPTY_SIDE, plainNotes } from './plain-notes.ts';
import { quoteCell } from './write-csv.ts';

/** Text that Anki imports into its own note types. */
export function* ankiLines(name: string, notes: Iterable<Note>): Generator<string> {
  // A header cannot be quoted, so a spreadsheet would start a cell after any comma in it.
  const deck = name.replace(/[,;][\s"]*(?=[=+\-@])/g, ' ');
  const headers = ['separator:tab', 'html:true', `deck:${deck}`, 'notetype column:1', 'tags column:4', 'guid column:5'];
  for (const header of headers) yield `#${header}\n`;
  for (const { content, tags, guid = '' } of notes) {
    for (const [index, note] of plainNotes(content).entries()) {
      const fields = fieldsOf(note).map(guardHtml);
      const cells = [noteTypeOf(note), ...fields, guardCell(tags.join(' ')), index === 0 ? guardCell(guid) : ''];
      yield `${cells.map(quoteCell).join('\t')}\n`;
    }
  }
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
