import { clozeAnswers, clozeNumbers, fillCloze } from '../../cards/cloze.ts';
import type { Template, TemplateNote } from '../../cards/note.ts';
import { drawCloze, type Side } from './cloze-side.ts';
import { escapeHtml, htmlToText } from './html-text.ts';

const TAG = /\{\{([^{}]+)\}\}/;
const FURIGANA = /(?:^| |(?<=[>\]]))([^ >[\]]+)\[(?!sound:)([^[\]]+)\]/g;
const SPEECH = /\[anki:tts\b[^[\]]*\]((?:(?!\[\/?anki:tts\b)[\s\S])*)\[\/anki:tts\]/g;
const OLD_DELIMITERS = /^\s*\{\{=<% %>=\}\}/;

/** A template may use a long field many times over. Once it has gone through this many characters it is cut short. */
const MAX_WORK = 200_000;

/** Fields that Anki fills in from where a note is kept. An import adds those that a template uses to its notes. */
export const PLACE_FIELDS: readonly string[] = ['Tags', 'Deck', 'Subdeck'];

/** What one side of a card is drawn from. */
interface Drawing {
  readonly note: TemplateNote;
  readonly ordinal: number;
  readonly side: Side;
}

/** The template that draws a card. */
export function templateOf({ type }: TemplateNote, ordinal: number): Template {
  const { name = '', front = '', back = '' } = type.templates[type.cloze ? 0 : ordinal] ?? {};
  return { name, front: withBraces(front), back: withBraces(back) };
}

/** An old template may declare that it writes `<%Field%>` for `{{Field}}`. */
export function withBraces(side: string): string {
  if (!OLD_DELIMITERS.test(side)) return side;
  return side.replace(OLD_DELIMITERS, '').replaceAll('<%', '{{').replaceAll('%>', '}}');
}

export function fieldOf(note: TemplateNote, name: string): string {
  return note.fields[note.type.fieldNames.indexOf(name)] ?? '';
}

/** Each `{{filter:Field}}` in a template, in order. */
export function referencesIn(template: string): { name: string; filters: string[] }[] {
  return template
    .split(TAG)
    .filter((piece, index) => index % 2 === 1 && !/^\s*[#^/!]/.test(piece))
    .map(parseReference);
}

function parseReference(tag: string): { name: string; filters: string[] } {
  const [name = '', ...filters] = tag.trim().split(':').reverse();
  // A filter's options follow a space, and applying one twice could only multiply the text.
  return { name, filters: [...new Set(filters.map((filter) => filter.replace(/ .*/s, '')))] };
}

/** Fills in one side of an Anki template, leaving out `{{FrontSide}}`. The result is unsanitised HTML. */
export function fillTemplate(template: string, note: TemplateNote, ordinal: number, side: Side): string {
  const html = fillTags(template, { note, ordinal, side });
  const silent = html.replace(SPEECH, '');
  // Nothing here speaks, so a side that is only speech is written out.
  return silent === html || /<img\b|\[sound:/i.test(silent) || htmlToText(silent) ? silent : html.replace(SPEECH, '$1');
}

function fillTags(template: string, drawing: Drawing): string {
  /** For each open `{{#Field}}` or `{{^Field}}`, whether it and all those around it show. */
  const sections: boolean[] = [];
  let html = '';
  let work = 0;
  for (const [index, piece] of template.split(TAG).entries()) {
    const shown = sections.at(-1) ?? true;
    const mark = index % 2 === 1 ? piece.trim().charAt(0) : undefined;
    if (work > MAX_WORK) return `${html}…`;
    if (mark !== undefined && mark !== '/')
      work += contentOf(parseReference(piece.replace(/^\s*[#^]/, '')).name, drawing).length;
    if (mark === '#' || mark === '^') {
      sections.push(shown && isFilled(contentOf(piece.trim().slice(1).trim(), drawing)) === (mark === '#'));
    } else if (mark === '/') {
      sections.pop();
    } else if (shown) {
      html += mark === undefined ? piece : substitute(piece, drawing);
    }
  }
  return html;
}

/** A note's own field, or else one that every note has. */
function contentOf(name: string, { note, ordinal }: Drawing): string {
  const { type } = note;
  if (type.fieldNames.includes(name)) return fieldOf(note, name);
  if (name === 'Card') return escapeHtml(type.templates[type.cloze ? 0 : ordinal]?.name ?? '');
  if (name === 'Type') return escapeHtml(type.name);
  return name === `c${ordinal + 1}` ? '1' : '';
}

function isFilled(html: string): boolean {
  return html.replace(/\s|<\/?(?:br|div) ?\/?>/gi, '') !== '';
}

function substitute(tag: string, drawing: Drawing): string {
  const { name, filters } = parseReference(tag);
  const content = contentOf(name, drawing);
  if (filters.includes('type')) return drawing.side === 'front' || filters.includes('cloze') ? '' : content;
  return filters.reduce((html, filter) => (html === '' ? '' : applyFilter(filter, html, name, drawing)), content);
}

function applyFilter(filter: string, html: string, name: string, { ordinal, side }: Drawing): string {
  const ruby = (form: string): string => html.replaceAll('&nbsp;', ' ').replace(FURIGANA, form);
  switch (filter) {
    case 'cloze':
      // A field that hides nothing on this card may well hold its answer.
      return clozeNumbers(html).includes(ordinal + 1) ? drawCloze(html, ordinal + 1, side) : '';
    case 'cloze-only':
      return (side === 'front' ? clozeHints(html, ordinal + 1) : clozeAnswers(html, ordinal + 1)).join(', ');
    case 'text':
      return escapeHtml(htmlToText(html));
    case 'hint':
      return `<details class="hint"><summary>${escapeHtml(name)}</summary>${html}</details>`;
    case 'furigana':
      return ruby('<ruby>$1<rt>$2</rt></ruby>');
    case 'kanji':
      return ruby('$1');
    case 'kana':
      return ruby('$2');
    case 'tts':
      return `[anki:tts]${html}[/anki:tts]`;
    default:
      return html;
  }
}

function clozeHints(html: string, number: number): string[] {
  const hints: string[] = [];
  fillCloze(html, number, (_, hint) => {
    hints.push(hint || '...');
    return '';
  });
  return hints;
}
