import { Card, Deck, drawInOrder, type Game, Hangman, joinGame, newGame, Round, unwrap } from 'wordkeep';
import { classic } from 'wordkeep/rules';

export const state: string = new Hangman('wars').guess('w');
export const played: Promise<void> = new Round(new Deck([new Card('2 + 2?', '4')])).start();
export const game: Game = unwrap(joinGame(newGame({ ruleset: classic }), 'Ada', drawInOrder('AADGQSS')));

// @ts-expect-error If the package's types were missing, this would pass.
new Hangman(42);
