import type { Sentences } from './sentence.ts';

export const words = {} satisfies Sentences;
