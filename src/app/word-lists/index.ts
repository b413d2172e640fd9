// What other areas may use.

export { chooseWordList, lexiconFor, wordListsOnOffer, wordSourceFor } from './word-lists.ts';
export type { WordSource } from './word-source.ts';
