import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { clozeAnswers } from '../../src/cards/cloze.ts';
import type { FieldFormat, NoteContent } from '../../src/cards/note.ts';
import { checkTyped } from '../../src/cards/typed-answer.ts';
import { readSecretFile } from '../../src/cli/hangman/secret-file.ts';
import { emptyBoard } from '../../src/crossword/board.ts';
import { parseCgp } from '../../src/crossword/cgp.ts';
import { parseGcg } from '../../src/crossword/gcg/parse.ts';
import { parseMove, parseTypedMove } from '../../src/crossword/notation.ts';
import { fromAnkiCloze } from '../../src/deck-files/anki/cloze-syntax.ts';
import { bytesFields } from '../../src/deck-files/anki/protobuf.ts';
import { readBrackets } from '../../src/deck-files/markdown/brackets.ts';
import { readDeckSync } from '../../src/deck-files/read-deck.ts';
import { cardHtml } from '../../src/deck-files/render/card-html.ts';
import { cardText } from '../../src/deck-files/render/card-text.ts';
import { mediaNames } from '../../src/deck-files/render/media-names.ts';
import { writeDeck } from '../../src/deck-files/write/write-deck.ts';
import { standard } from '../../src/index.ts';
import { parseWordList } from '../../src/lexicon/word-list.ts';
import { tempFolder } from '../support/temp-folder.ts';

export interface Target {
  /** Bits of the format, most of which open something that they never close. */
  readonly fragments: readonly string[];
  /** What may come before the fragments, to get them past the first checks. */
  readonly starts?: readonly string[];
  run(text: string): unknown;
}

const CLOZE = ['{{c1::', '{{c1::$a{}}', '{{c2::a}}', '}}', '{', '::', '\\', '{{c1,', ' '];
const MARKDOWN = ['![', '[', '](', '`', '$a ', '$$', '*a', '> ', '- ', '|a', '\n', '<', '<!--', '&', '\\[', '[a]', ' '];
const HTML = [
  '<',
  '<b>',
  '<a ',
  '<img src=',
  '<code',
  '<audio>',
  '\\(',
  '\\[',
  '[$]',
  '[latex]',
  '[sound:',
  '&',
  ' ',
  '\n',
];
const TEMPLATE = [
  '{{',
  '{{#A}}',
  '{{kana:A}}',
  '{{cloze:A}}',
  '{{c1::a}}',
  'a[',
  '[anki:tts]',
  '<hr ',
  '<img src="{{A}}">',
  'a',
  ' ',
];
const TABLE = [',', '\t', ';', '"', '""', '\n', 'a,b\n', ' - ', '=', '#', '|', ' ', 'a', '1,', '{{c1::', '(', '```\n'];
const WORDS = ['a', 'A ', '\u0301', 'İ', '(', ',', '’', ' ', '.', '👩‍', '\n'];

function draw(content: NoteContent): void {
  mediaNames(content);
  cardHtml(content, 0, (name) => name);
  cardText(content, 0);
}

function field(format: FieldFormat, fragments: readonly string[]): Target {
  return { fragments, run: (front) => draw({ kind: 'basic', format, front, back: '' }) };
}

const readText = (text: string): unknown => readDeckSync(Buffer.from(text));
const bytesOf = (text: string): Buffer => Buffer.from(text, 'latin1');
const ZIP = Buffer.from(zipSync({ 'collection.anki2': strToU8('a') })).toString('latin1');

export const TARGETS: Record<string, Target> = {
  clozes: { fragments: CLOZE, starts: ['{{c1::'], run: (text) => clozeAnswers(fromAnkiCloze(text), 1) },
  'Markdown fields': field('markdown', MARKDOWN),
  'HTML fields': field('html', HTML),
  'mixed fields': field('mixed', ['![](', '\\(', '[sound:', '[sound:[]', ' ']),
  templates: {
    fragments: TEMPLATE,
    run(text) {
      const templates = [{ name: '', front: `{{furigana:A}}${text}`, back: '' }];
      const type = { name: '', cloze: false, fieldNames: ['A'], templates };
      draw({ kind: 'template', type, fields: [text], ordinals: [0] });
    },
  },
  'brackets in Markdown': { fragments: MARKDOWN, starts: ['$', '```\n'], run: readBrackets },
  'Markdown decks': {
    fragments: ['Q: a\n', 'A: b\n', 'C: [a]\n', 'C: [a]\n```\n', '```\n', '---\n', '# a\n', 'a\n===\n', '\n', ' '],
    starts: ['Q: a\nA: b\n'],
    run: readText,
  },
  exports: {
    fragments: ['{{c2::a}}', ':', '[', '1', ' '],
    starts: ['{{c1::a}}'],
    run(text) {
      const notes = [{ content: { kind: 'cloze', format: 'text', text }, tags: [] }] as const;
      for (const format of ['anki', 'markdown', 'csv'] as const) writeDeck({ name: 'a', notes, media: [] }, format);
    },
  },
  'Anki text': { fragments: TABLE, starts: ['#separator:tab\n', '#html:true\n#tags:'], run: readText },
  tables: { fragments: TABLE, starts: ['', 'a,b\n'], run: readText },
  zips: {
    fragments: ['PK\x03\x04', 'PK\x01\x02', 'PK\x05\x06', 'PK\x06\x07', '\xff', '\0', ZIP],
    starts: ['PK\x03\x04', ZIP],
    run: (text) => readDeckSync(bytesOf(text)),
  },
  protobuf: {
    fragments: ['\x0a\0', '\x0a\xff', '\x08', '\x80', '\xff', '\x12\xff\xff\xff\xff\x0f', '\x0b'],
    run(text) {
      try {
        bytesFields(bytesOf(text), 1);
      } catch {
        // The library throws plain errors, which the package reader turns into refusals.
      }
    },
  },
  GCG: {
    fragments: ['>a: ', '>a: AB 8H AB +8 8\n', '#note ', '#player1 a', '\n', ' ', '+1', '(', ':', 'A', '\t'],
    starts: ['#player1 a A\n#player2 b B\n', '#player1 a A\n#player2 b B\n>a: '],
    run: parseGcg,
  },
  CGP: { fragments: ['15/', '9', '/', 'A', '[', ' ', '?', '\u0301'], run: (text) => parseCgp(`${text} A/ 0/0 0`) },
  moves: {
    fragments: ['8H', 'A', '(', '(A)', '.', ' ', '-', '8'],
    starts: ['', '8H ', 'exchange '],
    run: (text) => [parseMove(text), parseTypedMove(text, emptyBoard(standard), 'AEINRST')],
  },
  'word lists': {
    fragments: [...WORDS, 'AB\n', '\t', '<a=v>', '{', '[', '"', '1 '],
    starts: ['', 'cat '],
    run: parseWordList,
  },
  'Hangman files': {
    fragments: [...WORDS, 'cat\n', 'cat, a pet\n', '\t', '"', ' - ', ':', '1 ', '\x1b[', '\x1b]'],
    starts: ['', 'cat\n', 'word,clue\n'],
    run(text) {
      const path = join(tempFolder(), 'secrets.txt');
      writeFileSync(path, text);
      readSecretFile(path);
    },
  },
  'typed answers': { fragments: WORDS, run: (text) => [checkTyped(`x${text}`, [`${text}y`]), checkTyped('x', [text])] },
  // Only answers of up to 500 characters are laid side by side.
  differences: {
    fragments: [...WORDS, 'ﷺ'],
    run: (text) => checkTyped(`x${text.slice(0, 490)}`, [`${text.slice(0, 490)}y`]),
  },
};

/** About `length` characters of one of a target's fragments, over and over. */
export function longRun({ fragments, starts = [''] }: Target, index: number, length: number): string {
  return `${starts[index % starts.length]}${fragments[index].repeat(length / fragments[index].length)}x`;
}
