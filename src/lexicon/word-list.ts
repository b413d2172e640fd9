import { expectText } from '../core/arguments.ts';
import { ok, type Result, refuse } from '../core/refusal.ts';
import { counted } from '../core/text.ts';
import { MAX_ALPHABET_SIZE } from './word-graph.ts';
import { MAX_WORD_LENGTH } from './word-graph-builder.ts';

interface SkippedLine {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

export interface SkippedLines {
  readonly count: number;
  readonly first?: SkippedLine;
}

export interface WordList {
  /** In upper case and in order, each once. */
  readonly words: readonly string[];
  readonly definitions: ReadonlyMap<string, readonly string[]>;
  readonly skippedLines: SkippedLines;
}

/** Parallel arrays, since an object for each of several hundred thousand lines takes tens of megabytes. */
interface Entries {
  readonly words: string[];
  readonly lineNumbers: number[];
  readonly definitions: Map<string, string[]>;
}

const MAX_WORDS = 4_000_000;
const MAX_DEFINITION_LENGTH = 500;
const MAX_DEFINITIONS = 8;
const QUOTED_LENGTH = 40;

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

/** The form in which a lexicon holds words. */
export function spellingOf(word: string): string {
  expectText(word, 'a word');
  const upperCase = word.toUpperCase();
  return /^[A-Z]*$/.test(upperCase) ? upperCase : upperCase.normalize('NFC');
}

/** Reads a word a line, in any letter case. What follows a word is its definition. */
export function parseWordList(
  text: string,
): Result<WordList, 'bad-word-list' | 'empty-word-list' | 'word-list-too-large'> {
  if (text.includes('\0'))
    return refuse('bad-word-list', 'It is not a text file. Save it as plain text, a word a line.');
  const lines = text.normalize('NFC').split(/\r\n?|\n/, MAX_WORDS + 2);
  if (lines.length > MAX_WORDS + 1) {
    return refuse('word-list-too-large', `It has more than the limit of ${counted(MAX_WORDS, 'line')}.`);
  }

  const top = lines.slice(0, HEADER_LINES).filter((line) => !IGNORED.test(line));
  if (REVERSED_HEADER.test(top.join('\n')) || (top.length > 1 && top.every((line) => REVERSED_ROW.test(line)))) {
    return refuse('bad-word-list', 'Its definitions come before its words. Move the words to the first column.');
  }

  const skippedLines: { count: number; first?: SkippedLine } = { count: 0 };
  const skip = (line: number, reason: string): void => {
    skippedLines.count++;
    if (skippedLines.first && skippedLines.first.line < line) return;
    skippedLines.first = { line, text: (lines[line - 1] ?? '').trim().slice(0, QUOTED_LENGTH), reason };
  };
  const entries = readEntries(lines, skip);
  const words = withinAlphabet(entries, skip)
    .sort()
    .filter((word, index, all) => word !== all[index - 1]);
  if (words.length === 0) {
    const cause = skippedLines.first ? describe(skippedLines.first) : 'a word list has a word on each line';
    return refuse('empty-word-list', `It has no words: ${cause}.`);
  }
  return ok({ words, definitions: entries.definitions, skippedLines });
}

export function makeWordList(words: readonly string[], definitions?: WordList['definitions']): string {
  const lines = words.flatMap((word) => definitions?.get(word)?.map((meaning) => `${word}\t${meaning}`) ?? word);
  // A first line with a definition could be taken for a title.
  return `${[...(lines[0] === words[0] ? [] : [words[0]]), ...lines].join('\n')}\n`;
}

/** A sentence for the person who gave the list, if any line was skipped. */
export function describeSkippedLines({ count, first }: SkippedLines): string | undefined {
  return first && `Skipped ${counted(count, 'line')}${count > 1 ? '. The first' : ''}: ${describe(first)}.`;
}

function describe({ line, text, reason }: SkippedLine): string {
  return `line ${line} ("${text}") ${reason}`;
}

function readEntries(lines: readonly string[], skip: (line: number, reason: string) => void): Entries {
  const { words, lineNumbers, definitions }: Entries = { words: [], lineNumbers: [], definitions: new Map() };
  const add = (line: number, word: string, definition: string): void => {
    words.push(word);
    lineNumbers.push(line);
    if (definition === '') return;
    const known = definitions.get(word) ?? [];
    if (known.length < MAX_DEFINITIONS && !known.includes(definition)) definitions.set(word, [...known, definition]);
  };
  const headerLine = lines.slice(0, HEADER_LINES).findIndex((text) => HEADER.test(text)) + 1;
  const isTable = ROW.test(lines.findLast((text) => !IGNORED.test(text)) ?? '');
  const looksLikeTitle = (text: string): boolean =>
    TITLE.test(text) || (isTable && text.includes(' ') && !ROW.test(text));
  for (let line = 1, height = 1; line <= lines.length; line += height) {
    height = rowHeight(lines, line - 1);
    const text = (height > 1 ? lines.slice(line - 1, line - 1 + height).join(' ') : (lines[line - 1] ?? '')).trim();
    if (IGNORED.test(text)) continue;
    const parts = WORD.exec(text);
    const word = spellingOf(parts?.[1] ?? '');
    const isTitle = line <= headerLine || (words.length === 0 && looksLikeTitle(text.slice(0, MAX_DEFINITION_LENGTH)));
    if (isTitle) skip(line, 'looks like a title or a header');
    else if (!parts) skip(line, 'does not start with a word of letters only');
    else if (word.length > MAX_WORD_LENGTH) skip(line, `has a word of over ${MAX_WORD_LENGTH} letters`);
    else add(line, word, tidy(text.slice(parts[0].length)));
  }
  return { words, lineNumbers, definitions };
}

/** How many lines a row takes: more than one where a quoted definition has line breaks. */
function rowHeight(lines: readonly string[], index: number): number {
  const first = lines[index] ?? '';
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

/** A word graph holds only so many letters. A list with more has a few loanwords, so the rarest letters give way. */
function withinAlphabet({ words, lineNumbers }: Entries, skip: (line: number, reason: string) => void): string[] {
  const uses = new Map<string, number>();
  for (const word of words) for (const letter of word) uses.set(letter, (uses.get(letter) ?? 0) + 1);
  const ranked = [...uses].filter(([letter]) => letter.length === 1).sort(([, a], [, b]) => b - a);
  const alphabet = new Set(ranked.slice(0, MAX_ALPHABET_SIZE).map(([letter]) => letter));
  if (alphabet.size === uses.size) return words;
  return words.filter((word, index) => {
    const line = lineNumbers[index] ?? 0;
    const stranger = [...word].find((letter) => !alphabet.has(letter));
    if (stranger) skip(line, `has ${stranger}, and a list can use only its ${MAX_ALPHABET_SIZE} commonest letters`);
    return !stranger;
  });
}
