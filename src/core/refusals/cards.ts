import type { Sentences } from './sentence.ts';

export const cards = {} satisfies Sentences;
