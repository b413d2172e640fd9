import type { Sentences } from './sentence.ts';

export const study = {} satisfies Sentences;
