import type { Sentences } from './sentence.ts';

export const hangman = {
  'bad-secret': 'The secret needs at least one letter.',
  'bad-secret/phrase': ({ max }: { max: number }) => `A phrase needs a letter, and at most ${max} characters.`,
  'bad-clue': ({ max }: { max: number }) => `A clue can have at most ${max} characters.`,
  'bad-guess': 'Guess exactly one letter.',
  'no-word-to-guess': ({ wordList }: { wordList: string }) => `${wordList} has only offensive words.`,
  'no-card-to-guess': ({ max }: { max: number }) =>
    `Hangman found no card to play in this deck. A card needs a question in words, and an answer of at most ${max} characters with a letter in it.`,
  'game-not-found/hangman': 'There is no such game of Hangman.',
  'link-limit': ({ max }: { max: number }) => `You have ${max} Hangman links, which is the limit. Delete one first.`,
  'link-not-found/hangman': 'This Hangman link is incomplete or has been deleted. Ask for a new one.',
} satisfies Sentences;
