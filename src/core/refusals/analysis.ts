import type { Sentences } from './sentence.ts';

export const analysis = {} satisfies Sentences;
