import type { Sentences } from './sentence.ts';

export const cards = {
  'invalid-card/question': 'A card needs a question, as text.',
  'invalid-card/answer': 'A card needs an answer, as text.',
  'invalid-deck': 'A deck is made from an array of cards.',
  'invalid-deck/round': 'A round needs a deck.',
  'invalid-guess': 'A guess needs a response, as text, and a card.',
  'round-over': 'The round is over.',
  'empty-card': 'A card needs both a front and a back.',
  'no-cloze': 'Mark at least one part of the text to hide, like this: {{c1::hidden}}.',

  'bad-letters/search': ({ max }: { max: number }) => `Give 1 to ${max} letters, with ? for a blank.`,
  'bad-pattern': ({ max }: { max: number }) => `Give 1 to ${max} letters, with ? for any one and * for any run.`,
  'alphabet-too-large/graph': ({ letters, max }: { letters: number; max: number }) =>
    `The alphabet has ${letters} letters, and a word list can use at most ${max}.`,
  'bad-alphabet': ({ letter }: { letter: string }) =>
    `Each letter must be one plain character, listed once; "${letter}" is not.`,
  'word-too-long/graph': ({ start, max }: { start: string; max: number }) =>
    `"${start}…" has more than ${max} letters.`,
  'unknown-letter/graph': ({ word, letter }: { word: string; letter: string }) =>
    `${word} has "${letter}", which is not in the alphabet.`,
  'bad-word-graph': 'This is not a word graph.',
  'bad-word-graph/format': ({ format, wanted }: { format: number; wanted: number }) =>
    `This word graph has format ${format}, not ${wanted}.`,
  'bad-word-graph/damaged': 'This word graph is damaged.',

  // Only a programmer reads this one, so its values are the library's own terms.
  'bad-argument': ({ wanted, got }: { wanted: string; got: string }) => `Expected ${wanted}, and got ${got}.`,
} satisfies Sentences;
