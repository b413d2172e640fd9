import type { Sentences } from './sentence.ts';

export const crossword = {} satisfies Sentences;
