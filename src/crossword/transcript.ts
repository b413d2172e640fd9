import { unwrap } from '../core/refusal.ts';
import type { Board } from './board.ts';
import { type Game, newGame } from './game.ts';
import type { Play } from './placement.ts';
import { type Position, positionOf } from './position.ts';
import { applyEvent } from './replay.ts';
import type { Ruleset } from './ruleset.ts';
import { expectGame } from './shapes.ts';
import { sortTiles } from './tiles.ts';
import { viewGame } from './view.ts';
import type { Warning } from './warnings.ts';

export type MoveMade =
  | ({ readonly kind: 'play' } & Play)
  | { readonly kind: 'pass' }
  /** `tiles` is empty when only their number is known. */
  | { readonly kind: 'exchange'; readonly tiles: string; readonly count: number };

export interface Turn {
  readonly seat: number;
  /** Before the move. */
  readonly board: Board;
  /** As much of the mover's rack as is known. */
  readonly rack: string;
  /** What the mover faced, if their whole rack is known. */
  readonly position: Position | null;
  readonly move: MoveMade;
  /** The play was challenged off the board. */
  readonly withdrawn: boolean;
  /** After the move, by seat, without the end-of-game adjustments. */
  readonly totals: readonly number[];
}

export const ADJUSTMENT_REASONS = ['end-tiles', 'challenge', 'time', 'resigned', 'other'] as const;

/** What bears on a player's result besides their turns. */
export interface Adjustment {
  readonly seat: number;
  /** How many turns, of all players, came before it. */
  readonly afterTurn: number;
  readonly reason: (typeof ADJUSTMENT_REASONS)[number];
  /** For `end-tiles`, those counted: the others' for a gain, and the player's own for a loss. */
  readonly tiles: string;
  readonly points: number;
}

export interface TurnNote {
  /** How many turns, of all players, came before it: so the number of the turn that it is on, or 0 for the game. */
  readonly afterTurn: number;
  readonly text: string;
}

/** A game turn by turn, whether it was played here or read from a file. */
export interface Transcript {
  readonly ruleset: Ruleset;
  readonly players: readonly { readonly name: string; readonly score: number }[];
  readonly turns: readonly Turn[];
  readonly adjustments?: readonly Adjustment[];
  /** Those of a file. */
  readonly notes?: readonly TurnNote[];
  readonly warnings: readonly string[];
  /** The same warnings, in the same order. */
  readonly warningFacts?: readonly Warning[];
}

export function transcriptOf(game: Game): Transcript {
  expectGame(game);
  const turns: Turn[] = [];
  let before = newGame(game.setup);
  for (const event of game.log) {
    const after = unwrap(applyEvent(before, event));
    if (after.turn > before.turn && before.toMove !== null) {
      const position = positionOf(viewGame(before, before.toMove));
      turns.push({
        seat: before.toMove,
        board: before.board,
        rack: position.rack,
        position,
        move: moveOf(event),
        withdrawn: false,
        totals: after.players.map(({ score, adjustment }) => score - adjustment),
      });
    }
    before = after;
  }
  const players = game.players.map(({ name, score }) => ({ name, score }));
  const { ruleset } = game.setup;
  return { ruleset, players, turns, adjustments: adjustmentsOf(game), warnings: [], warningFacts: [] };
}

export function adjustmentsOf({ log, players, turn }: Game): Adjustment[] {
  const moves = log.filter((event) => 'seat' in event);
  const resignations = moves
    .flatMap(({ kind, seat }, at) => (kind === 'resign' ? { seat, at } : []))
    .map(
      ({ seat, at }, earlier): Adjustment => ({
        seat,
        afterTurn: at - earlier,
        reason: 'resigned',
        tiles: '',
        points: 0,
      }),
    );
  const leftOver = sortTiles(players.map(({ rack }) => rack).join(''));
  const endTiles = players.flatMap(({ rack, adjustment: points }, seat): Adjustment | [] =>
    points === 0 ? [] : { seat, afterTurn: turn, reason: 'end-tiles', tiles: points > 0 ? leftOver : rack, points },
  );
  return [...resignations, ...endTiles];
}

function moveOf(event: Game['log'][number]): MoveMade {
  if (event.kind === 'exchange') return { kind: 'exchange', tiles: event.tiles, count: event.tiles.length };
  if (event.kind !== 'play') return { kind: 'pass' };
  const { kind, x, y, across, word, tiles, words, score } = event;
  return { kind, x, y, across, word, tiles, words, score };
}
