import { refusalError, unwrap } from '../../core/refusal.ts';
import { cancelGame, joinGame, type Move, playMove, startGame } from '../../crossword/actions.ts';
import type { Game, GameEvent } from '../../crossword/game.ts';
import { drawAtRandom } from '../../crossword/tiles.ts';
import { eventsBetween } from '../../store/games/games.ts';
import { unfinishedGameIds } from '../../store/games/seats.ts';
import { classicUserNames, type RankedUser, rankedClassicUsers } from '../../store/games/tallies.ts';
import type { Db, Transaction } from '../../store/store.ts';
import { classicUser } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { addGame, saveGame } from './save-game.ts';
import { ownSeat, personSeat } from './seats.ts';
import { loadGame, lockGame, refuseUnknownGame, type StoredGame } from './stored-game.ts';

// The games of a table that everyone in the room shares: anyone may act for any player, and a move names no turn.

export async function newClassicGame(app: App): Promise<string> {
  return (await app.store.write((tx) => addGame(app, tx, { api: 'classic', rules: 'classic' }))).id;
}

/** Returns the player's name as it is stored. */
export function addClassicPlayer(app: App, id: string, name: string): Promise<string> {
  return change(app, id, async (tx, stored) => {
    const user = await classicUser(tx.db, name);
    if (ownSeat(stored.seats, user.id) >= 0) {
      throw refusalError('already-in-game', { name: user.name });
    }
    const game = unwrap(joinGame(stored.game, user.name, drawAtRandom(app.random)));
    await saveGame(app, tx, stored, { game, seats: [...stored.seats, personSeat(user)] });
    return user.name;
  });
}

export function startClassicGame(app: App, id: string): Promise<Game> {
  return change(app, id, async (tx, stored) => {
    return (await saveGame(app, tx, stored, { game: unwrap(startGame(stored.game)) })).game;
  });
}

export function playClassicMove(app: App, id: string, name: string, move: Move): Promise<Game> {
  return change(app, id, async (tx, stored) => {
    const seat = ownSeat(stored.seats, (await classicUser(tx.db, name)).id);
    const played = playMove(stored.game, { ...move, seat, turn: stored.game.turn }, { draw: drawAtRandom(app.random) });
    return (await saveGame(app, tx, stored, { game: unwrap(played) })).game;
  });
}

/** Cancelling twice succeeds. */
export function cancelClassicGame(app: App, id: string): Promise<void> {
  return change(app, id, async (tx, stored) => {
    if (stored.game.status !== 'cancelled') await saveGame(app, tx, stored, { game: unwrap(cancelGame(stored.game)) });
  });
}

export async function showClassicGame(app: App, id: string): Promise<Game> {
  return (await classicGame(app, app.store.db, id)).game;
}

export interface TimedMove {
  readonly name: string;
  readonly event: Extract<GameEvent, { kind: 'play' | 'pass' }>;
  readonly time: number;
}

export async function classicHistory(app: App, id: string): Promise<TimedMove[]> {
  const { log, players } = await showClassicGame(app, id);
  const rows = await eventsBetween(app.store.db, id, 0, log.length);
  return rows.flatMap(({ number, happened_at: time }) => {
    const event = log[number];
    if (event?.kind !== 'play' && event?.kind !== 'pass') return [];
    return { name: players[event.seat]?.name ?? '', event, time };
  });
}

export function listClassicUsers(app: App): Promise<string[]> {
  return classicUserNames(app.store.db);
}

export function classicRankings(app: App): Promise<RankedUser[]> {
  return rankedClassicUsers(app.store.db);
}

export async function unfinishedGamesOf(app: App, name: string): Promise<string[]> {
  const { db } = app.store;
  return unfinishedGameIds(db, (await classicUser(db, name)).id);
}

async function classicGame(app: App, db: Db, id: string): Promise<StoredGame> {
  const stored = await loadGame(app, db, id);
  return stored?.api === 'classic' ? stored : refuseUnknownGame();
}

function change<Value>(
  app: App,
  id: string,
  act: (tx: Transaction, stored: StoredGame) => Promise<Value>,
): Promise<Value> {
  return app.store.write(async (tx) => {
    await lockGame(tx, id);
    return act(tx, await classicGame(app, tx.db, id));
  });
}
