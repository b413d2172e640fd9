// What other areas may use.

export { keepLostWord } from './missed-deck.ts';
export { wordRecordOf } from './word-record.ts';
