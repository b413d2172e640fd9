// What other areas may use.

export { keepLostWord } from './hangman-words.ts';
