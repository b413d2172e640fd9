import type { Sentences } from './sentence.ts';

export const accounts = {} satisfies Sentences;
