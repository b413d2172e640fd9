import { expectFields } from '../core/arguments.ts';
import { ok, type Refused, type Result, refuse } from '../core/refusal.ts';
import { type Board, boardSize, EMPTY } from './board.ts';
import { tileFaults } from './position-faults.ts';
import type { Ruleset } from './ruleset.ts';
import { fullBag, sortTiles, tileOf, withoutTiles } from './tiles.ts';
import type { GameView } from './view.ts';

/** A moment of a game, as it was written down. Nothing says that it is possible. */
export interface PositionSetup {
  readonly ruleset: Ruleset;
  readonly board: Board;
  /** The player to move first. A rack that is not known is empty. */
  readonly racks: readonly string[];
  /** In the same order as the racks. */
  readonly scores: readonly number[];
  readonly scorelessTurns: number;
}

/** A position whose tiles all exist, as the player to move sees it. Make one with `checkPosition` or `positionOf`. */
export interface Position extends PositionSetup {
  /** The rack of the player to move. */
  readonly rack: string;
  /** Every tile that is neither on the board nor on that rack, sorted. */
  readonly unseen: string;
  readonly bagSize: number;
}

export function checkPosition(setup: PositionSetup): Result<Position, 'impossible-position'> {
  const { ruleset, board, scores, scorelessTurns } = setup;
  const fault = findFault(setup);
  if (fault) return fault;
  const racks = setup.racks.map(sortTiles);
  const rack = racks[0] ?? '';
  const offBoard = withoutTiles(fullBag(ruleset), tilesOn(board)) ?? '';
  const unseen = withoutTiles(offBoard, rack) ?? '';
  const bagSize = Math.max(0, offBoard.length - racks.length * ruleset.rackSize);
  return ok({ ruleset, board, racks, scores, scorelessTurns, rack, unseen, bagSize });
}

/** The position as the owner of a view sees it, as if it were their turn. Players who resigned are left out. */
export function positionOf(view: GameView): Position {
  expectFields(view, 'a view from viewGame', 'ruleset', 'players', 'unseen');
  const { ruleset, board, rack, unseen, bagSize, scorelessTurns } = view;
  const first = view.seat ?? view.toMove ?? 0;
  const players = [...view.players.slice(first), ...view.players.slice(0, first)].filter(({ resigned }) => !resigned);
  const racks = players.map((_, index) => (index === 0 ? rack : ''));
  return { ruleset, board, racks, scores: players.map(({ score }) => score), scorelessTurns, rack, unseen, bagSize };
}

function tilesOn(board: Board): string {
  return [...board.replaceAll(EMPTY, '')].map(tileOf).join('');
}

function findFault({ ruleset, board, racks, scores }: PositionSetup): Refused<'impossible-position'> | undefined {
  const { minPlayers, maxPlayers } = ruleset;
  const size = boardSize(ruleset);
  if (board.length !== size * size) return refuse('impossible-position/board', { size });
  if (racks.length < minPlayers || racks.length > maxPlayers) {
    return refuse('impossible-position/racks', { min: minPlayers, max: maxPlayers, count: racks.length });
  }
  if (scores.length !== racks.length) return refuse('impossible-position/scores', { racks: racks.length });
  const [fault] = tileFaults({ ruleset, board, racks });
  return fault && { ok: false, refusal: fault.refusal };
}
