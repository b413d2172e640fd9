import type { Sentences } from './sentence.ts';

export const storage = {} satisfies Sentences;
