// `wordkeep/engine`: the engine, for a browser, a worker or anywhere else that has no files.
// Every name here is supported for good. docs/library.md lists them.

export { unwrap, WordkeepError } from './core/refusal.ts';
export { parseCgp } from './crossword/cgp.ts';
export { makePlay } from './crossword/notation.ts';
export { analysePosition } from './engine/analyse-position.ts';
export { bestMoves, bestPlays } from './engine/moves.ts';
export type { Analyser } from './engine/outlook.ts';
export { type EngineLexicon, lexiconFromBytes, lexiconToBytes } from './lexicon/lexicon-bytes.ts';
