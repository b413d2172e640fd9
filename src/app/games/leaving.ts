import type { Input } from '../../contract/contract.ts';
import type { GameDetails } from '../../contract/games.ts';
import { refusalError, unwrap } from '../../core/refusal.ts';
import { cancelGame, resignGame } from '../../crossword/actions.ts';
import type { Game } from '../../crossword/game.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { actingSeat, detailsOf, IDLE_DAYS, idleSeat } from './game-details.ts';
import { saveGame } from './save-game.ts';
import { changeGame, type StoredGame } from './stored-game.ts';

/** `seat` chooses among the user's seats in pass-and-play. */
export function resignFromGame(app: App, user: User, { id, seat }: Input<'resignFromGame'>): Promise<GameDetails> {
  return act(app, user, id, (stored) => {
    const chosen = seat ?? actingSeat(stored, user.id);
    if (stored.seats[chosen]?.userId === user.id) return unwrap(resignGame(stored.game, chosen));
    throw refusalError('seat-forbidden');
  });
}

export function resignIdlePlayer(app: App, user: User, { id }: Input<'resignIdlePlayer'>): Promise<GameDetails> {
  return act(app, user, id, (stored) => {
    const seat = idleSeat(app, stored, user.id);
    if (seat !== undefined) return unwrap(resignGame(stored.game, seat));
    throw refusalError('not-idle', { days: IDLE_DAYS });
  });
}

export function cancelOwnGame(app: App, user: User, { id }: Input<'cancelOwnGame'>): Promise<GameDetails> {
  return act(app, user, id, (stored) => unwrap(cancelGame(stored.game, actingSeat(stored, user.id))));
}

async function act(app: App, user: User, id: string, next: (stored: StoredGame) => Game): Promise<GameDetails> {
  const saved = await changeGame(app, user.id, id, (tx, stored) => saveGame(app, tx, stored, { game: next(stored) }));
  return detailsOf(app, user, saved);
}
