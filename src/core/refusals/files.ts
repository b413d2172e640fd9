import { counted } from '../text.ts';
import type { Inner, Sentences } from './sentence.ts';

/** Where in a deck file some fields are. */
export type FieldsPlace = { line: number } | { note: number } | { noteType: string };

/** The problem's sentence goes on from "Line 3", and ends with the fix. */
export interface LineProblem {
  readonly line: number;
  readonly problem: Inner;
}

type Path = { path: string };
type Limit = { maxBytes: number };
type Part = { part: string };
type Excerpt = { excerpt: string };

const FORMATS = 'Use a text, CSV, .xlsx or Markdown file, an Anki package or a Wordkeep archive.';

const number = (count: number): string => count.toLocaleString('en-US');
const overLimit = (what: string, { maxBytes }: Limit): string =>
  `${what} is larger than the limit of ${maxBytes / 2 ** 20} MB.`;
const tooLarge = (what: string, limit: Limit): string => `${overLimit(what, limit)} Split the deck into smaller files.`;
const damaged = (what: string): string => `The file is damaged: ${what}. Export or download it again.`;

function placeName(place: FieldsPlace): string {
  if ('line' in place) return `Line ${place.line}`;
  return 'note' in place ? `Note ${place.note}` : `The note type “${place.noteType}”`;
}

export const files = {
  'file-not-found': ({ path }: Path) => `There is no file named ${path}.`,
  'file-not-found/no-deck-named': 'Name a deck file, as in "cards.txt".',
  'file-not-found/none-chosen': 'No file was chosen. To try the game, run: wordkeep flashcards --example',
  'file-unreadable/folder': ({ path }: Path) => `${path} is a folder. Name a file.`,
  'file-unreadable/permission': ({ path }: Path) => `You do not have permission to read ${path}.`,
  'file-too-large': (file: Path & Limit) => overLimit(file.path, file),
  'file-unwritable/game': ({ path }: Path) => `${path} cannot be written. Check its folder.`,
  'file-unwritable/game-exists': ({ path }: Path) => `${path} exists already. Name a new file.`,
  'file-unwritable/results': ({ folder, cause }: { folder: string; cause?: string }) =>
    `The results could not be saved in ${folder} (${cause}). Play from a folder that you can write to.`,
  'line-too-large': ({ line, max }: { line: number; max: number }) => `Line ${line} is longer than ${max} characters.`,
  'no-word-to-guess/offensive-file': ({ path }: Path) => `${path} has only offensive words.`,
  'invalid-encoding': ({ name }: { name: string }) =>
    `There is no encoding named “${name}”. Give one such as utf-8, windows-1250 or shift_jis.`,

  // These say where another refusal arose, and go out under that one's code.
  'inner/in-file': ({ path, inner }: Path & { inner: Inner }) =>
    inner.message
      .split('\n')
      .map((line) => (line.startsWith('Line ') ? `${path}, l${line.slice(1)}` : `${path}: ${line}`))
      .join('\n'),
  'inner/on-line': ({ line, inner }: { line: number; inner: Inner }) => `Line ${line}: ${inner.message}`,
  'inner/in-word-list': ({ source, inner }: { source: string; inner: Inner }) =>
    `Cannot use ${source} as a word list. ${inner.message}`,

  'deck-empty': 'The file holds no cards. Write one on each line: a question, a comma and the answer.',
  'deck-empty/untypable': 'None of the cards has an answer that can be typed.',

  'deck-unreadable/not-text': `The file is not plain text. ${FORMATS}`,
  'deck-unreadable/other-zip': `The file is a zip file with no deck in it. ${FORMATS}`,
  'deck-unreadable/password': 'The file has a password. Save it without one.',
  'deck-unreadable/workbook-at-once': 'A workbook cannot be read at once. Use `await CardGenerator.read(path)`.',
  'deck-unreadable/newer-archive': 'The archive is from a newer release of Wordkeep. Upgrade to read it.',
  'deck-unreadable/newer-package': ({ version }: { version: number }) =>
    `The package is of version ${version}, which is too new. Export it again with “Support older Anki versions” ticked.`,

  'deck-too-large/file': (limit: Limit) => tooLarge('The file', limit),
  'deck-too-large/text': (limit: Limit) => tooLarge('The text', limit),
  'deck-too-large/unpacked': (limit: Limit) => tooLarge('Unpacked, the file', limit),
  'deck-too-large/part': (limit: Part & Limit) => tooLarge(`Unpacked, the file's part “${limit.part}”`, limit),
  'deck-too-large/compressed-part': (limit: Limit) => tooLarge('A compressed part of the file', limit),
  'deck-too-large/templates': (limit: Limit) => tooLarge("With each note's templates, the deck", limit),
  'deck-too-large/cards': ({ max }: { max: number }) =>
    `The file is over the limit of ${number(max)} cards. Split it into smaller files.`,
  'deck-too-large/line': ({ max }: { max: number }) =>
    `A line is over the limit of ${number(max)} characters. Put each card on its own.`,
  'deck-too-large/fields': ({ place, maxField, maxNote }: { place: FieldsPlace; maxField: number; maxNote: number }) =>
    `${placeName(place)} is over the limit of ${number(maxField)} characters in a field, or ${number(maxNote)} in all. Shorten it.`,

  'deck-damaged/cut-short': damaged('it is a zip file that is cut short'),
  'deck-damaged/part-missing': ({ part }: Part) => damaged(`its part “${part}” is missing`),
  'deck-damaged/part': ({ part }: Part) => damaged(`its part “${part}” cannot be unpacked`),
  'deck-damaged/compressed-part': damaged('a compressed part cannot be unpacked'),
  'deck-damaged/manifest': damaged('its manifest cannot be read'),
  'deck-damaged/note': ({ note }: { note: number }) => damaged(`note ${note} cannot be read`),
  'deck-damaged/version': damaged('its version cannot be read'),
  'deck-damaged/collection': damaged('its collection of cards cannot be read'),
  'deck-damaged/media-list': damaged('its list of media files cannot be read'),

  'deck-line-unclear': ({ problems, more }: { problems: readonly LineProblem[]; more: number }) =>
    [
      ...problems.map(({ line, problem }) => `Line ${line} ${problem.message}`),
      ...(more > 0 ? [`There is a problem in ${counted(more, 'more line')}.`] : []),
    ].join('\n'),
  'deck-line-unclear/anki-column': ({ role }: { role: string }) =>
    `names no column. Write a number from 1, as in “#${role} column:3”.`,
  'deck-line-unclear/anki-no-question': ({ excerpt, column }: Excerpt & { column: number }) =>
    `has no question: ${excerpt}. Write one in column ${column}, or remove the line.`,
  'deck-line-unclear/front-matter': 'is not TOML. Write the front matter as: name = "My deck"',
  'deck-line-unclear/lone-answer': ({ excerpt }: Excerpt) =>
    `has no question: ${excerpt}. Put a line that starts with “Q:” before it.`,
  'deck-line-unclear/empty-question': ({ excerpt }: Excerpt) => `has no question: ${excerpt}. Write one after “Q:”.`,
  'deck-line-unclear/lone-question': ({ excerpt }: Excerpt) =>
    `has no answer: ${excerpt}. Write one on a line that starts with “A:”.`,
  'deck-line-unclear/no-deletion': ({ excerpt }: Excerpt) =>
    `hides nothing: ${excerpt}. Put [brackets] around the words to hide.`,
} satisfies Sentences;
