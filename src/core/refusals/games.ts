import type { Sentences } from './sentence.ts';

export const games = {} satisfies Sentences;
