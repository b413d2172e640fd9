import { DAY_MS } from '../../core/time.ts';
import { type GameView, viewGame } from '../../crossword/view.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { wordSourceFor } from '../word-lists/index.ts';
import { type GameSummary, summarise } from './game-list.ts';
import { hasOneHuman, ownSeat } from './seats.ts';
import { gameOf, type StoredGame } from './stored-game.ts';
import { wordListOf } from './table.ts';

export const IDLE_DAYS = 14;

/** All that one player may know of a game. */
export interface GameDetails extends GameSummary {
  readonly revision: number;
  readonly wordList: { readonly id: string; readonly name: string };
  readonly invitation: string | null;
  readonly passAndPlay: boolean;
  readonly hintsAllowed: boolean;
  readonly canResignIdle: boolean;
  readonly rematchId: string | null;
  readonly view: GameView;
}

export async function showGame(app: App, user: User, id: string): Promise<GameDetails> {
  return detailsOf(app, user, await gameOf(app, app.store.db, user.id, id));
}

export async function detailsOf(app: App, user: Pick<User, 'id'>, stored: StoredGame): Promise<GameDetails> {
  const { id, rules, game, seats, createdAt, updatedAt } = stored;
  const scores = game.players.map(({ score }) => score);
  const { status, toMove } = game;
  const summary = summarise({ id, rules, status, toMove, seats, scores, createdAt, updatedAt }, user.id);
  // On Node 20, fields that follow a spread cost as much as the rest of a move's reply.
  return Object.assign(summary, {
    revision: stored.revision,
    wordList: await wordListLabelOf(app, stored),
    invitation: game.status === 'new' ? stored.invitation : null,
    passAndPlay: seats.some(({ kind, userId }) => kind === 'local' && userId === user.id),
    hintsAllowed: hasOneHuman(seats),
    canResignIdle: idleSeat(app, stored, user.id) !== undefined,
    rematchId: stored.rematchId,
    view: viewGame(game, actingSeat(stored, user.id)),
  });
}

export async function wordListLabelOf(app: App, { game }: StoredGame): Promise<GameDetails['wordList']> {
  const { hash, name } = await wordSourceFor(app, wordListOf(game));
  return { id: hash, name };
}

/** Of the seats that a user moves for, the one whose turn comes next. It differs from their own in pass-and-play. */
export function actingSeat({ game, seats }: StoredGame, userId: string): number {
  for (let ahead = 0; game.toMove !== null && ahead < seats.length; ahead++) {
    const seat = (game.toMove + ahead) % seats.length;
    if (seats[seat]?.userId === userId && !game.players[seat]?.resigned) return seat;
  }
  return ownSeat(seats, userId);
}

/** The seat that this user, while still in the game, may resign for having kept everyone waiting. */
export function idleSeat(app: App, stored: StoredGame, userId: string): number | undefined {
  const { toMove, players } = stored.game;
  if (toMove === null || app.now() - stored.turnBeganAt < IDLE_DAYS * DAY_MS) return undefined;
  const own = actingSeat(stored, userId);
  return own === toMove || players[own]?.resigned ? undefined : toMove;
}
