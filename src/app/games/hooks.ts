import type { Transaction } from '../../store/store.ts';
import type { App, Area } from '../app.ts';
import type { StoredGame } from './stored-game.ts';

/** Words that a user put down from their own seat, under rules that check words. */
export interface WordsOfPlay {
  readonly stored: StoredGame;
  readonly userId: string;
  readonly words: readonly string[];
}

/** How another area follows the games, inside their transactions. The classic API's games call none of these. */
export interface GameHooks {
  gameEnded?(app: App, tx: Transaction, stored: StoredGame): Promise<void>;
  wordsRefused?(app: App, tx: Transaction, play: WordsOfPlay): Promise<void>;
  /** Returns those of the words that the user had kept. */
  wordsPlayed?(app: App, tx: Transaction, play: WordsOfPlay): Promise<string[]>;
}

export function hooksOf(app: App): readonly (Area & GameHooks)[] {
  return app.areas;
}
