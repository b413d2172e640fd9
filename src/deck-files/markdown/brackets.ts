import { parseCloze } from '../../cards/cloze.ts';
import type { ClozeNote } from '../../cards/note.ts';
import { SOUND } from '../render/html-text.ts';
import { markdownPieces, markdownToHtml, type Piece } from '../render/markdown.ts';
import { GAP_END, GAP_START } from './gap-marks.ts';

export const MAX_DELETIONS = 999;

interface Span {
  readonly start: number;
  /** Of the closing bracket. */
  readonly end: number;
}

export interface BracketReading {
  /** The text with {@link GAP_START} and {@link GAP_END} around each deletion. */
  readonly marked: string;
  readonly deletions: number;
  /** Brackets in maths or code could as well be read the other way. */
  readonly isUnsure: boolean;
}

/**
 * Finds the deletions of a `C:` card. In prose each outermost `[span]` is one. In maths and code brackets mostly have a
 * meaning of their own, so they count only where they hold a whole formula, or where the card would else hide nothing.
 */
export function readBrackets(text: string): BracketReading {
  const pieces = piecesOf(text);
  const prose = outermost(
    pieces.flatMap((piece) => (piece.kind === 'prose' ? bracketsIn(piece) : [])),
    text,
  );
  const isHidden = new Uint8Array(text.length);
  for (const { start, end } of prose) isHidden.fill(1, start, end);
  const loose = pieces
    .filter(({ kind, start }) => (kind === 'maths' || kind === 'code') && !isHidden[start])
    .flatMap((piece) => outermost(bracketsIn(piece), text))
    // Not an index, as in `row[0]`, nor a command's option, as in `\sqrt[3]{8}`.
    .filter(({ start }) => !/[\p{L}\p{N})\]}\\]/u.test(text.charAt(start - 1)));
  // A comma makes a list or an interval.
  const likely = loose.filter(({ start, end }) => !text.slice(start, end).includes(','));
  const whole = likely.filter(({ start, end }) => text[start - 1] === '$' && text[end + 1] === '$');
  const taken = prose.length > 0 ? whole : likely.length > 0 ? likely : loose;
  const spans = [...prose, ...taken].sort((a, b) => a.start - b.start).slice(0, MAX_DELETIONS);
  const characters = text.split('');
  for (const { start, end } of spans) [characters[start], characters[end]] = [GAP_START, GAP_END];
  // Markdown knows no escapes in code or maths, but hashcards has this one there.
  for (const { kind, start, source } of pieces) {
    const escapes = kind === 'code' ? /\\[[\]]/g : kind === 'maths' ? /\\[[\]\\]/g : undefined;
    for (const { 0: pair, index } of escapes ? source.matchAll(escapes) : [])
      if (pair !== '\\\\') characters[start + index] = '';
  }
  return { marked: characters.join(''), deletions: spans.length, isUnsure: prose.length > 0 && likely.length > 0 };
}

/** The reverse of {@link readBrackets}: each bracket of the text itself is escaped, and the gaps get theirs. */
export function writeBrackets(marked: string): string {
  return piecesOf(marked)
    .map(({ kind, source }) => {
      if (kind === 'link') return source;
      return source.replace(kind === 'prose' ? /\\.|[[\]]/g : /[[\]]/g, (mark) =>
        mark.length > 1 ? mark : `\\${mark}`,
      );
    })
    .join('')
    .replace(new RegExp(`(?<!\\\\)!(?=${GAP_START})`, 'g'), '\\!')
    .replaceAll(GAP_START, '[')
    .replaceAll(GAP_END, ']');
}

/** A sound, and a `![…]` with no address, are as whole as a link. */
function piecesOf(text: string): Piece[] {
  return markdownPieces(text, new RegExp(`${SOUND.source}|!\\[[^[\\]]*\\](?!\\()`, 'y'));
}

/** The places of the brackets that are not escaped. */
function bracketsIn({ kind, start, source }: Piece): number[] {
  const marks = source.matchAll(kind === 'code' ? /\\?[[\]]/g : /\\.|[[\]]/g);
  return Array.from(marks).flatMap(({ 0: mark, index }) => (mark.length === 1 ? start + index : []));
}

function outermost(brackets: readonly number[], text: string): Span[] {
  const spans: Span[] = [];
  const open: number[] = [];
  for (const end of brackets) {
    const start = text[end] === '[' ? void open.push(end) : open.pop();
    if (start === undefined) continue;
    while ((spans.at(-1)?.start ?? -1) > start) spans.pop();
    spans.push({ start, end });
  }
  return spans.filter(({ start, end }) => text.slice(start + 1, end).trim() !== '');
}

/** A cloze note with a card for each gap. Where braces would end a deletion early it is HTML, which can escape them. */
export function clozeNoteOf(marked: string): ClozeNote {
  const gaps = new RegExp(`${GAP_START}([^${GAP_END}]*)${GAP_END}`, 'g');
  const numbered = (source: string): string => {
    let number = 0;
    // An empty hint keeps a span's own `::` or last brace from being read as syntax.
    return source.replace(gaps, (_, span: string) => `{{c${++number}::${span}${/::|[:}]$/.test(span) ? '::' : ''}}}`);
  };
  const text = numbered(marked);
  const reread = parseCloze(text).map((part) =>
    typeof part === 'string' ? part : GAP_START + part.parts.join('') + GAP_END,
  );
  if (reread.join('') === marked) return { kind: 'cloze', format: 'markdown', text };
  const html = markdownToHtml(marked).replace(/[{}]/g, (brace) => `&#${brace.charCodeAt(0)};`);
  return { kind: 'cloze', format: 'html', text: numbered(html.trim()) };
}
