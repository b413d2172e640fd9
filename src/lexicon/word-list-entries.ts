import type { Lines } from './lines.ts';
import { spellingOf } from './spelling.ts';
import { MAX_WORD_LENGTH } from './word-graph-builder.ts';

/** A line of a word list, counted from 1: a word with any definition, or else the reason that it holds none. */
export type Entry = { readonly line: number } & (
  | { readonly word: string; readonly definition: string }
  | { readonly reason: string }
);

const MAX_DEFINITION_LENGTH = 500;

/** A word, perhaps quoted or marked as club lists do (`QI#`), and then the line's end or a separator. */
const WORD = /^"?(\p{L}+)[#$+*]*"?(?:$|[\s,;:|/=]+|(?=[([]))/u;
/** An empty row, as a spreadsheet may write it, or a comment. */
const IGNORED = /^(?:[\s,;"]*$|#|\/\/|sep=.$)/;
const TITLE = /\S\s+(?:word ?lists?|words|lexicon|dictionary)\b|^\W*word ?list\b/i;
const HEADER = /^"?words?\W+(?:definition|meaning)s?"?(?:$|[,;\t])/i;
const REVERSED_HEADER = /^"?(?:definition|meaning)s?"?[,;\t] ?"?words?\b/im;
/** A phrase and then a single word, as in a table with no header whose columns are the wrong way round. */
const REVERSED_ROW = /^\S+ [^\t]+\t\p{L}+$/u;
/** A row of a table: a word, and straight after it a separator other than a space. */
const ROW = /^"?\p{L}+[#$+*]*"?[\t,;]/u;
/** A spreadsheet's quoted cell that goes on in the next line. */
const OPEN_CELL = /^[^"]*[\t,;]"(?:[^"]|"")*$/;
const MOST_LINES_IN_CELL = 10;
/** How far down a table's header may be, below its titles. */
const HEADER_LINES = 6;

export function hasDefinitionsFirst(lines: Lines): boolean {
  const top = lines.slice(0, HEADER_LINES).filter((line) => !IGNORED.test(line));
  return REVERSED_HEADER.test(top.join('\n')) || (top.length > 1 && top.every((line) => REVERSED_ROW.test(line)));
}

/** An entry for each row that is neither empty nor a comment. */
export function* readEntries(lines: Lines): Generator<Entry> {
  const headerLine = lines.slice(0, HEADER_LINES).findIndex((text) => HEADER.test(text)) + 1;
  const isTable = ROW.test(lines.findLast((text) => !IGNORED.test(text)) ?? '');
  const looksLikeTitle = (text: string): boolean =>
    TITLE.test(text) || (isTable && text.includes(' ') && !ROW.test(text));
  let isAboveWords = true;
  for (let line = 1, height = 1; line <= lines.length; line += height) {
    height = rowHeight(lines, line - 1);
    const text = (height > 1 ? lines.slice(line - 1, line - 1 + height).join(' ') : lines.at(line - 1)).trim();
    if (IGNORED.test(text)) continue;
    const parts = WORD.exec(text);
    const word = spellingOf(parts?.[1] ?? '');
    const isTitle = line <= headerLine || (isAboveWords && looksLikeTitle(text.slice(0, MAX_DEFINITION_LENGTH)));
    if (isTitle) yield { line, reason: 'looks like a title or a header' };
    else if (!parts) yield { line, reason: 'does not start with a word of letters only' };
    else if (word.length > MAX_WORD_LENGTH) yield { line, reason: `has a word of over ${MAX_WORD_LENGTH} letters` };
    else {
      isAboveWords = false;
      yield { line, word, definition: tidy(text.slice(parts[0].length)) };
    }
  }
}

/** How many lines a row takes: more than one where a quoted definition has line breaks. */
function rowHeight(lines: Lines, index: number): number {
  const first = lines.at(index);
  if (!first.includes('"') || first.length > MAX_DEFINITION_LENGTH || !OPEN_CELL.test(first)) return 1;
  const rest = lines.slice(index + 1, index + MOST_LINES_IN_CELL);
  const last = rest.findIndex((line) => line.replaceAll('""', '').includes('"'));
  return /^(?:[^"]|"")*"(?:$|[\t,;])/.test(rest[last]?.slice(0, MAX_DEFINITION_LENGTH) ?? '') ? last + 2 : 1;
}

function tidy(rest: string): string {
  if (rest === '') return rest;
  const definition = rest
    .slice(0, MAX_DEFINITION_LENGTH)
    .replace(/^[-–—]\s+|[\s,;]+$/g, '')
    .replace(/^"(.*)"$/, (_, quoted: string) => quoted.replaceAll('""', '"'))
    .replace(/\s+/g, ' ');
  // Some lists put a count or a score after each word.
  return /\p{L}/u.test(definition) ? definition : '';
}
