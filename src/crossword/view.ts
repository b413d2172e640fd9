import { canCancel } from './actions.ts';
import type { Board } from './board.ts';
import type { Ending, Game, GameEvent, GameStatus } from './game.ts';
import type { Play } from './placement.ts';
import type { Ruleset } from './ruleset.ts';
import { expectGame, expectSeat } from './shapes.ts';
import { sortTiles } from './tiles.ts';

/** An event without its draw. The tiles of an exchange show only to the one who made it. */
export type SeenEvent =
  | { readonly kind: 'join'; readonly name: string }
  | { readonly kind: 'start' }
  | ({ readonly kind: 'play'; readonly seat: number } & Play)
  | { readonly kind: 'pass'; readonly seat: number }
  | { readonly kind: 'exchange'; readonly seat: number; readonly count: number; readonly tiles?: string }
  | { readonly kind: 'resign'; readonly seat: number }
  | { readonly kind: 'cancel' };

interface SeenPlayer {
  readonly name: string;
  readonly score: number;
  readonly tileCount: number;
  /** `null` for another's rack, until the game is over. */
  readonly rack: string | null;
  readonly adjustment: number;
  readonly resigned: boolean;
}

/** What one seat, or a spectator, may know of a game. */
export interface GameView {
  readonly ruleset: Ruleset;
  /** Whose view it is; `null` for a spectator. */
  readonly seat: number | null;
  readonly status: GameStatus;
  readonly board: Board;
  readonly players: readonly SeenPlayer[];
  /** The viewer's own rack. */
  readonly rack: string;
  readonly bagSize: number;
  /** The bag and the other racks together, sorted: what anyone could work out by counting tiles. */
  readonly unseen: string;
  readonly turn: number;
  readonly toMove: number | null;
  /** Passes and exchanges in a row. */
  readonly scorelessTurns: number;
  readonly canCancel: boolean;
  readonly ending: Ending | null;
  readonly winners: readonly number[];
  readonly log: readonly SeenEvent[];
}

/** Every field is copied by name, so a secret added to `Game` stays out of views. */
export function viewGame(game: Game, seat: number | null = null): GameView {
  expectGame(game);
  if (seat !== null) expectSeat(seat);
  const otherRacks = game.players.map(({ rack }, other) => (other === seat ? '' : rack));
  return {
    ruleset: game.setup.ruleset,
    seat,
    status: game.status,
    board: game.board,
    players: game.players.map(({ name, score, rack, adjustment, resigned }, other) => ({
      name,
      score,
      tileCount: rack.length,
      rack: other === seat || game.status === 'over' ? rack : null,
      adjustment,
      resigned,
    })),
    rack: seat === null ? '' : (game.players[seat]?.rack ?? ''),
    bagSize: game.bag.length,
    unseen: sortTiles(game.bag + otherRacks.join('')),
    turn: game.turn,
    toMove: game.toMove,
    scorelessTurns: game.players.reduce((sum, player) => sum + (player.resigned ? 0 : player.scorelessTurns), 0),
    canCancel: canCancel(game, seat),
    ending: game.ending,
    winners: game.winners,
    log: game.log.map((event) => viewEvent(event, seat)),
  };
}

export function viewEvent(event: GameEvent, viewer: number | null): SeenEvent {
  switch (event.kind) {
    case 'join':
      return { kind: 'join', name: event.name };
    case 'play': {
      const { kind, seat, x, y, across, word, tiles, words, score } = event;
      return { kind, seat, x, y, across, word, tiles, words, score };
    }
    case 'exchange': {
      const { kind, seat, tiles } = event;
      return seat === viewer ? { kind, seat, count: tiles.length, tiles } : { kind, seat, count: tiles.length };
    }
    case 'pass':
    case 'resign':
      return { kind: event.kind, seat: event.seat };
    case 'start':
    case 'cancel':
      return { kind: event.kind };
  }
}
