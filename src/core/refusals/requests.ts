import type { Sentences } from './sentence.ts';

export const requests = {} satisfies Sentences;
