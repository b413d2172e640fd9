import { type Board, emptyBoard } from './board.ts';
import type { Play } from './placement.ts';
import type { Ruleset } from './ruleset.ts';
import { expectRuleset } from './shapes.ts';
import { fullBag } from './tiles.ts';

/** What is fixed before a game begins. With the log, it is all that needs to be stored. */
export interface Setup {
  readonly ruleset: Ruleset;
  /** The content hash of the word list that the game is played with. */
  readonly lexiconHash?: string;
}

/** A line of the log. It holds what was drawn and scored, so that replay needs no lexicon and no random source. */
export type GameEvent =
  | { readonly kind: 'join'; readonly name: string; readonly drawn: string }
  | { readonly kind: 'start' }
  | ({ readonly kind: 'play'; readonly seat: number; readonly drawn: string } & Play)
  | { readonly kind: 'pass'; readonly seat: number }
  | { readonly kind: 'exchange'; readonly seat: number; readonly tiles: string; readonly drawn: string }
  | { readonly kind: 'resign'; readonly seat: number }
  | { readonly kind: 'cancel' };

export interface Player {
  readonly name: string;
  readonly rack: string;
  /** Includes the adjustment once the game is over. */
  readonly score: number;
  /** What the tiles left on racks added or took away at the end. */
  readonly adjustment: number;
  readonly resigned: boolean;
  /** This player's passes and exchanges since anyone last played a tile. */
  readonly scorelessTurns: number;
}

export type GameStatus = 'new' | 'playing' | 'over' | 'cancelled';
export type Ending = 'played-out' | 'scoreless' | 'resignation';

/** A whole game, secrets included, as plain data that never changes. Show it to a player through `viewGame`. */
export interface Game {
  readonly setup: Setup;
  readonly log: readonly GameEvent[];
  readonly status: GameStatus;
  readonly board: Board;
  readonly bag: string;
  /** By seat, in the order of joining, which is the order of play. */
  readonly players: readonly Player[];
  /** How many plays, passes and exchanges have been made. The next move must name this number. */
  readonly turn: number;
  /** The seat to move, while the game is being played. */
  readonly toMove: number | null;
  readonly ending: Ending | null;
  /** The seats with the top score, once the game is over. One who resigned is never among them. */
  readonly winners: readonly number[];
}

export function newGame(setup: Setup): Game {
  expectRuleset(setup?.ruleset);
  return {
    setup,
    log: [],
    status: 'new',
    board: emptyBoard(setup.ruleset),
    bag: fullBag(setup.ruleset),
    players: [],
    turn: 0,
    toMove: null,
    ending: null,
    winners: [],
  };
}
