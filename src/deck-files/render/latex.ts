import { createHash } from 'node:crypto';
import { withoutClozeMarks } from './cloze-side.ts';
import { escapeHtml } from './html-text.ts';
import { decodeEntities } from './markdown.ts';

// It stops at the next opening, so that many unclosed ones cannot make the search quadratic.
const LATEX = /\[latex\]((?:(?!\[\/?latex\])[\s\S])+)\[\/latex\]/gi;

export function hasLatex(html: string): boolean {
  return /\[latex\]/i.test(html);
}

function sourceOf(html: string): string {
  return decodeEntities(
    withoutClozeMarks(html)
      .replace(/<br(?: \/)?>|<div>/gi, '\n')
      .replace(/<[^<>]*>/g, ''),
  ).replaceAll('\u00a0', ' ');
}

/** Anki runs LaTeX once, and keeps the picture under a hash of its source. */
function pictureOf(source: string): string {
  return `latex-${createHash('sha1').update(source).digest('hex')}.png`;
}

/** Each `[latex]…[/latex]` as its picture. Where the deck lacks that, its source shows, with the maths typeset. */
export function drawLatex(html: string, isHeld: (name: string) => boolean): string {
  return html.replace(LATEX, (_, inner: string) => {
    const source = sourceOf(inner);
    const picture = pictureOf(source);
    if (isHeld(picture)) return `<img src="${picture}" alt="${escapeHtml(source).replaceAll('\\', '&#92;')}">`;
    return escapeHtml(source)
      .replace(/\$\$([^$]+)\$\$/g, '\\[$1\\]')
      .replace(/\$([^$]+)\$/g, '\\($1\\)');
  });
}

export function withoutLatexMarks(html: string): string {
  return html.replace(LATEX, '$1');
}
