import type { Sentences } from './sentence.ts';

export const files = {} satisfies Sentences;
