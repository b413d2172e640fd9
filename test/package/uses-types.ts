import { Card, Deck, drawInOrder, type Game, Hangman, joinGame, newGame, Round, unwrap } from 'wordkeep';
import { type EngineLexicon, lexiconFromBytes } from 'wordkeep/engine';
import { classic } from 'wordkeep/rules';

export const state: string = new Hangman('wars').guess('w');
export const played: Promise<void> = new Round(new Deck([new Card('2 + 2?', '4')])).start();
export const game: Game = unwrap(joinGame(newGame({ ruleset: classic }), 'Ada', drawInOrder('AADGQSS')));
export const words: EngineLexicon = lexiconFromBytes(new Uint8Array());

// @ts-expect-error If the package's types were missing, this would pass.
new Hangman(42);
