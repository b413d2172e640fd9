import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { type StoreLocation, withExistingStore } from '../../src/store/store-location.ts';
import { ApiClient } from '../support/api-client.ts';
import { runCli } from '../support/run-cli.ts';
import { basicNote } from '../support/study.ts';
import { dataFlags } from '../support/test-database.ts';

const TABLES = 4;
/** Six passes end a standard game, which then owes a review. */
const MOVES_A_GAME = 6;

/**
 * Keeps several pairs of players moving and grading cards. As a real client does, each sends a request again until it
 * is answered, so that afterwards every move and review must be stored exactly once.
 */
export async function startTraffic(url: string) {
  const games: { id: string; player: ApiClient; turns: number }[] = [];
  const cards: { id: string; reviews: number }[] = [];
  /** A reply of 500 or more, or `unreachable`. */
  const failures: ({ status: number; code: string; message: string } | 'unreachable')[] = [];
  const state = { acknowledged: 0, finishing: false, abandoned: false };
  onTestFinished(() => void Object.assign(state, { abandoned: true }));

  async function insist(client: ApiClient, method: string, path: string, sent?: unknown) {
    for (let tries = 1; !state.abandoned; tries++) {
      const reply = await client.send(method, path, sent).catch(() => undefined);
      // An earlier try may have been committed without its answer arriving. A second is then rightly refused.
      const wasDone = tries > 1 && path.endsWith('/moves') && reply?.status < 500;
      if (reply?.status === 200 || wasDone) return reply.body;
      if (reply?.status < 500) throw new Error(`${method} ${path}: ${reply.body.error.message}`);
      failures.push(reply ? { status: reply.status, ...reply.body.error } : 'unreachable');
      await sleep(100);
    }
    throw new Error('The test has ended.');
  }

  async function play([host, guest]: ApiClient[], card: (typeof cards)[number]) {
    while (!state.finishing) {
      const { id, invitation } = await insist(host, 'POST', '/games', { seats: [{ kind: 'me' }, { kind: 'open' }] });
      const first = (await insist(guest, 'POST', `/invitations/${invitation}/accept`)).view.turn;
      for (let move = 0; move < MOVES_A_GAME; move++) {
        await insist(move % 2 ? guest : host, 'POST', `/games/${id}/moves`, { kind: 'pass', turn: first + move });
        await insist(host, 'PUT', `/cards/${card.id}/reviews/${++card.reviews}`, { grade: 1 });
        state.acknowledged += 2;
      }
      games.push({ id, player: host, turns: first + MOVES_A_GAME });
    }
  }

  const pairs: ApiClient[][] = [];
  for (let table = 0; table < TABLES; table++) {
    const [host, guest] = [await new ApiClient(url).joinAsGuest(), await new ApiClient(url).joinAsGuest()];
    await host.post(`/decks/${(await host.post('/decks', { name: 'Deck' })).id}/notes`, basicNote('chat', 'cat'));
    cards.push({ id: (await host.get('/study/next')).card.id, reviews: 0 });
    pairs.push([host, guest]);
  }
  const playing = Promise.all(pairs.map((pair, table) => play(pair, cards[table])));
  playing.catch(() => {});
  const until = (isDone: () => boolean) => Promise.race([playing, expect.poll(isDone, { interval: 5 }).toBe(true)]);

  return {
    failures,
    player: pairs[0][0],
    untilAcknowledged(more: number) {
      const target = state.acknowledged + more;
      return until(() => state.acknowledged >= target);
    },
    untilFailed(more: number) {
      const target = failures.length + more;
      return until(() => failures.length >= target);
    },
    /** Plays the running games to their ends, and compares all that was acknowledged with what is stored. */
    async expectNothingLostOrDoubled(database: StoreLocation) {
      state.finishing = true;
      await playing;
      for (const { id, player, turns } of games) {
        expect((await player.get(`/games/${id}`)).view).toMatchObject({ status: 'over', turn: turns });
      }
      await withExistingStore(database, async ({ db }) => {
        await expect.poll(() => db.selectFrom('jobs').selectAll().execute()).toEqual([]);
        const reviewed = await db.selectFrom('game_reviews').select('game_id').execute();
        expect(reviewed.map(({ game_id }) => game_id).sort()).toEqual(games.map(({ id }) => id).sort());
        const tallies = await db.selectFrom('game_tallies').selectAll().execute();
        expect(tallies.reduce((sum, row) => sum + row.wins + row.losses + row.draws, 0)).toBe(2 * games.length);
        for (const { id, reviews } of cards) {
          expect(await db.selectFrom('reviews').select('number').where('card_id', '=', id).execute()).toHaveLength(
            reviews,
          );
        }
      });
      expect(await runCli(['check', ...dataFlags(database)])).toMatchObject({ status: 0, stderr: '' });
    },
  };
}
