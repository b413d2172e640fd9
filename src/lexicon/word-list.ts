import { ok, type Result, refuseInWords } from '../core/refusal.ts';
import { counted } from '../core/text.ts';
import type { Notice } from '../tables/notices.ts';
import { type ListOptions, measureLines } from '../tables/read-table.ts';
import { spellingOf } from './spelling.ts';
import { MAX_ALPHABET_SIZE } from './word-graph.ts';
import { MAX_WORD_LENGTH } from './word-graph-builder.ts';
import { type Entry, readEntries } from './word-list-entries.ts';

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
  /** A sorted table of the words, in upper case. A value is the word's definitions, with tabs between them. */
  readonly table: string;
  readonly skippedLines: SkippedLines;
  /** What was assumed about the file. */
  readonly notices: readonly Notice[];
}

type Parsed = Result<WordList, 'bad-word-list' | 'empty-word-list' | 'word-list-too-large'>;

const MAX_LINES = 4_000_000;
const MAX_LINE_LENGTH = 4_000_000;
const MAX_DEFINITIONS = 8;
const QUOTED_LENGTH = 40;
/** Rows are joined as they come, so that few strings live long enough to make the heap grow. */
const ROWS_PER_CHUNK = 1000;

/** Reads a list as people save it: a word a line, in any letter case, or a table with the words in it. */
export function parseWordList(source: string, options: ListOptions = {}): Parsed {
  if (source.includes('\0'))
    return refuseInWords('bad-word-list', 'It is not a text file. Save it as plain text, a word a line.');
  const text = source.replace(/\r\n?/g, '\n').normalize('NFC');
  const { count, longest } = measureLines(text);
  if (count > MAX_LINES || longest > MAX_LINE_LENGTH) {
    const limit = count > MAX_LINES ? counted(MAX_LINES, 'line') : `${counted(MAX_LINE_LENGTH, 'character')} in a line`;
    return refuseInWords('word-list-too-large', `It has more than the limit of ${limit}.`);
  }
  const { entries, notices } = readEntries(text, options);
  return listOf(entries, () => notices.list());
}

/** Reads what {@link makeWordList} wrote. Nothing is weighed, so a stored list has the same words in every release. */
export function parseStoredWordList(text: string): Parsed {
  function* entries(): Generator<Entry> {
    let line = 0;
    for (const [, word = '', definition = ''] of text.matchAll(/^(\S+)[\t ]?(.*)/gm)) {
      yield { line: ++line, word: spellingOf(word), definition };
    }
  }
  return listOf(entries, () => []);
}

function listOf(entries: () => Iterable<Entry>, notices: () => Notice[]): Parsed {
  const uses = new Map<string, number>();
  let list = readList(entries(), (word) => {
    for (const letter of word) uses.set(letter, (uses.get(letter) ?? 0) + 1);
    return undefined;
  });
  // A word graph holds only so many letters. A list with more has a few loanwords, so the rarest letters give way.
  const ranked = [...uses].filter(([letter]) => letter.length === 1).sort(([, a], [, b]) => b - a);
  const alphabet = new Set(ranked.slice(0, MAX_ALPHABET_SIZE).map(([letter]) => letter));
  if (alphabet.size < uses.size)
    list = readList(entries(), (word) => [...word].find((letter) => !alphabet.has(letter)));

  if (list.table !== '') return ok({ ...list, notices: notices() });
  const { first } = list.skippedLines;
  return refuseInWords(
    'empty-word-list',
    `It has no words: ${first ? describe(first) : 'a word list has a word on each line'}.`,
  );
}

/** Text that reads back to the same table. */
export function makeWordList(table: string): string {
  const text = table.replace(/^([^\t\n]+)\t(.*)$/gm, (_, word: string, definitions: string) =>
    definitions === '' ? word : `${word}\t${definitions.replaceAll('\t', `\n${word}\t`)}`,
  );
  // A first line with a definition could be taken for a title.
  return text.replace(/^([^\t\n]+)\t/, '$1\n$&');
}

/** A sentence for the person who gave the list, if any line was skipped. */
export function describeSkippedLines({ count, first }: SkippedLines): string | undefined {
  return first && `Skipped ${counted(count, 'line')}${count > 1 ? '. The first' : ''}: ${describe(first)}.`;
}

function describe({ line, text, reason }: SkippedLine): string {
  return `line ${line} ("${text}") ${reason}`;
}

/** `strangerIn` names a letter for which a word must be left out. */
function readList(
  entries: Iterable<Entry>,
  strangerIn: (word: string) => string | undefined,
): Omit<WordList, 'notices'> {
  const skippedLines: { count: number; first?: SkippedLine } = { count: 0 };
  const skip = (line: number, text: string, reason: string): void => {
    skippedLines.count++;
    skippedLines.first ??= { line, text: text.slice(0, QUOTED_LENGTH), reason };
  };
  const chunks: string[] = [];
  const rows: string[] = [];
  let previous = '';
  let isInOrder = true;
  for (const entry of entries) {
    const isTooLong = 'word' in entry && entry.word.length > MAX_WORD_LENGTH;
    const stranger = 'word' in entry && !isTooLong && strangerIn(entry.word);
    if ('reason' in entry) skip(entry.line, entry.text, entry.reason);
    else if (isTooLong) skip(entry.line, entry.word, `has a word of over ${MAX_WORD_LENGTH} letters`);
    else if (stranger)
      skip(
        entry.line,
        entry.word,
        `has ${stranger}, and a list can use only its ${MAX_ALPHABET_SIZE} commonest letters`,
      );
    else {
      isInOrder &&= previous < entry.word;
      previous = entry.word;
      if (rows.push(`${entry.word}\t${entry.definition}\n`) === ROWS_PER_CHUNK) chunks.push(rows.splice(0).join(''));
    }
  }
  const table = [...chunks, ...rows].join('');
  return { table: isInOrder ? table : inOrder(table), skippedLines };
}

/** Sorts rows, and merges those of the same word. */
function inOrder(rows: string): string {
  const words: string[] = [];
  const definitions = new Map<string, string[]>();
  for (const [, word = '', definition] of rows.matchAll(/(.+)\t(.*)/g)) {
    words.push(word);
    const known = definitions.get(word) ?? [];
    if (definition && known.length < MAX_DEFINITIONS && !known.includes(definition))
      definitions.set(word, [...known, definition]);
  }
  const once = words.sort().filter((word, index) => word !== words[index - 1]);
  return once.map((word) => `${word}\t${definitions.get(word)?.join('\t') ?? ''}\n`).join('');
}
