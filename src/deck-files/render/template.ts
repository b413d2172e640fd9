import { clozeAnswers } from '../../cards/cloze.ts';
import type { Template, TemplateNote } from '../../cards/note.ts';
import { drawCloze, type Side } from './cloze-side.ts';
import { escapeHtml, htmlToText } from './html-text.ts';

const TAG = /\{\{([^{}]+)\}\}/;
const FURIGANA = /(?:^| |(?<=[>\]]))([^ >[\]]+)\[(?!sound:)([^[\]]+)\]/g;

/** A template may use a long field many times over. Once it has gone through this many characters it is cut short. */
const MAX_WORK = 200_000;

/** The template that draws a card. */
export function templateOf({ type }: TemplateNote, ordinal: number): Template {
  return type.templates[type.cloze ? 0 : ordinal] ?? { name: '', front: '', back: '' };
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
  /** For each open `{{#Field}}` or `{{^Field}}`, whether it and all those around it show. */
  const sections: boolean[] = [];
  let html = '';
  let work = 0;
  for (const [index, piece] of template.split(TAG).entries()) {
    const shown = sections.at(-1) ?? true;
    const mark = index % 2 === 1 ? piece.trim().charAt(0) : undefined;
    if (work > MAX_WORK) return `${html}…`;
    if (mark !== undefined && mark !== '/')
      work += fieldOf(note, parseReference(piece.replace(/^\s*[#^]/, '')).name).length;
    if (mark === '#' || mark === '^') {
      sections.push(shown && isFilled(note, ordinal, piece.trim().slice(1).trim()) === (mark === '#'));
    } else if (mark === '/') {
      sections.pop();
    } else if (shown) {
      html += mark === undefined ? piece : substitute(piece, note, ordinal, side);
    }
  }
  return html;
}

function isFilled(note: TemplateNote, ordinal: number, name: string): boolean {
  if (note.type.cloze && name === `c${ordinal + 1}`) return true;
  return fieldOf(note, name).replace(/\s|<\/?(?:br|div) ?\/?>/gi, '') !== '';
}

function substitute(tag: string, note: TemplateNote, ordinal: number, side: Side): string {
  const { name, filters } = parseReference(tag);
  if (name === 'Card' && !note.type.fieldNames.includes(name)) return escapeHtml(templateOf(note, ordinal).name);
  if (filters.includes('type')) return side === 'front' || filters.includes('cloze') ? '' : fieldOf(note, name);
  return filters.reduce(
    (html, filter) => (html === '' ? '' : applyFilter(filter, html, name, ordinal + 1, side)),
    fieldOf(note, name),
  );
}

function applyFilter(filter: string, html: string, name: string, clozeNumber: number, side: Side): string {
  switch (filter) {
    case 'cloze':
      return drawCloze(html, clozeNumber, side);
    case 'cloze-only':
      return clozeAnswers(html, clozeNumber).join(', ');
    case 'text':
      return escapeHtml(htmlToText(html));
    case 'hint':
      return `<details class="hint"><summary>${escapeHtml(name)}</summary>${html}</details>`;
    case 'furigana':
      return html.replace(FURIGANA, '<ruby>$1<rt>$2</rt></ruby>');
    case 'kanji':
      return html.replace(FURIGANA, '$1');
    case 'kana':
      return html.replace(FURIGANA, '$2');
    case 'tts':
      return '';
    default:
      return html;
  }
}
