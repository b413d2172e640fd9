import { stringify as makeToml } from 'smol-toml';
import { cardOrdinals } from '../../cards/card-ordinals.ts';
import { type ClozePart, parseCloze } from '../../cards/cloze.ts';
import type { BasicNote, ClozeNote, FieldFormat, Note } from '../../cards/note.ts';
import { cardText, sideText } from '../render/card-text.ts';
import { EMPTY_SIDE, oneWayNotes } from './plain-notes.ts';

const HTML_MATHS = /(\\\((?:(?!\\[()]).)*\\\)|\\\[(?:(?!\\[[\]]).)*\\\])/s;

/** Markdown as hashcards reads it. */
export function* markdownBlocks(name: string, notes: Iterable<Note>): Generator<string> {
  yield `---\n${makeToml({ name }).trim()}\n---\n`;
  for (const { content } of notes) {
    for (const note of oneWayNotes(content)) {
      for (const text of note.kind === 'cloze' ? clozeBlocks(note) : [basicBlock(note)]) yield `\n${text}\n`;
    }
  }
}

function basicBlock({ format, front, back, extra = '' }: BasicNote): string {
  const markdown = (field: string): string => asMarkdown(sourceOf(field, format), format);
  const answer = [markdown(back), markdown(extra)].filter(Boolean).join('\n');
  return `${block('Q', markdown(front) || EMPTY_SIDE)}\n${block('A', answer || EMPTY_SIDE)}`;
}

/** In brackets each deletion is a card. Where that would make other cards, each is written out as a question. */
function clozeBlocks(note: ClozeNote): string[] {
  const ordinals = cardOrdinals(note);
  const deletions = parseCloze(note.text).filter((part) => typeof part !== 'string');
  if (deletions.length === ordinals.length && deletions.every(({ hint }) => hint === '')) return [clozeBlock(note)];
  return ordinals.map((ordinal) => {
    const { front, answers } = cardText(note, ordinal);
    return basicBlock({ kind: 'basic', format: 'text', front, back: answers[0] ?? '' });
  });
}

function clozeBlock({ format, text }: ClozeNote): string {
  const flatten = (part: ClozePart): string => (typeof part === 'string' ? part : part.parts.map(flatten).join(''));
  // Every bracket that is not a picture's would make a card, and one after `!` would be taken for a picture's.
  const outside = (part: string): string =>
    asMarkdown(part, format)
      .replace(/\\.|!\[[^[\]]*\]|[[\]]/g, (mark) => (mark.length === 1 ? `\\${mark}` : mark))
      .replace(/(?<!\\)!$/, '\\!');
  const parts = parseCloze(sourceOf(text, format)).map((part) =>
    typeof part === 'string' ? outside(part) : `[${asMarkdown(flatten(part), format) || EMPTY_SIDE}]`,
  );
  return block('C', parts.join(''));
}

function sourceOf(field: string, format: FieldFormat): string {
  return format === 'markdown' ? field.trim() : sideText(field, format);
}

function asMarkdown(source: string, format: FieldFormat): string {
  if (format === 'markdown') return source;
  const pieces = format === 'html' ? source.split(HTML_MATHS) : [source];
  return pieces.map((piece, index) => (index % 2 === 0 ? escapeMarkdown(piece) : dollarMaths(piece))).join('');
}

function dollarMaths(maths: string): string {
  const dollars = maths.startsWith('\\(') ? '$' : '$$';
  return dollars + maths.slice(2, -2).trim() + dollars;
}

function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[\]<&$~|]/g, '\\$&')
    .replace(/^( *)([-+#>])/gm, '$1\\$2')
    .replace(/^( *\d+)([.)])(?!\S)/gm, '$1\\$2');
}

/** A space, which Markdown ignores, keeps a line of the text from starting or ending a card. */
function block(mark: string, text: string): string {
  return `${mark}: ${text.replace(/\n(?=[QAC]:|---)/g, '\n ')}`;
}
