import { unwrap } from '../../core/refusal.ts';
import { cancelGame, resignGame } from '../../crossword/actions.ts';
import type { Game } from '../../crossword/game.ts';
import { deleteMessagesBy, messagesBy } from '../../store/games/messages.ts';
import { finishedGameIds, handOverSeats, hasSeat, unfinishedGameIds, vacateSeats } from '../../store/games/seats.ts';
import { addToTallies, tallyOf } from '../../store/games/tallies.ts';
import type { Area } from '../area.ts';
import { detailsOf, type GameDetails } from './game-details.ts';
import { botTurnJob, saveGame } from './save-game.ts';
import { gameOf, lockGame, type StoredGame } from './stored-game.ts';

export const gamesArea: Area = {
  jobs: [botTurnJob],
  holdsDataOf: hasSeat,

  async mergeUser(app, tx, guestId, accountId) {
    const unfinished = await unfinishedGameIds(tx.db, guestId);
    for (const id of unfinished) await lockGame(tx, id);
    await handOverSeats(tx.db, guestId, accountId);
    const tally = await tallyOf(tx.db, guestId);
    if (tally) await addToTallies(tx.db, [{ user_id: accountId, ...tally }]);
    // The other players' pages then learn the new name.
    for (const id of unfinished) await saveGame(app, tx, await gameOf(app, tx.db, accountId, id), {});
  },

  async deleteUser(app, tx, userId) {
    for (const id of await unfinishedGameIds(tx.db, userId)) {
      await lockGame(tx, id);
      const stored = await gameOf(app, tx.db, userId, id);
      await saveGame(app, tx, stored, { game: without(userId, stored) });
    }
    await deleteMessagesBy(tx.db, userId);
    await vacateSeats(tx.db, userId);
  },

  async exportUser(app, userId) {
    const { db } = app.store;
    const ids = [...(await unfinishedGameIds(db, userId)), ...(await finishedGameIds(db, userId, 0, 2 ** 31 - 1))];
    const games: GameDetails[] = [];
    for (const id of new Set(ids)) games.push(await detailsOf(app, { id: userId }, await gameOf(app, db, userId, id)));
    const messages = await messagesBy(db, userId);
    return { games, chat: messages.map((row) => ({ gameId: row.game_id, text: row.body, sentAt: row.sent_at })) };
  },
};

/** A player who leaves for good cancels a game that has not started, and resigns one that has. */
function without(userId: string, { game, seats }: StoredGame): Game {
  if (game.status === 'new') return unwrap(cancelGame(game));
  return seats.reduce((current, holder, seat) => {
    const resigned = holder.userId === userId ? resignGame(current, seat) : undefined;
    return resigned?.ok ? resigned.value : current;
  }, game);
}
