import { expect } from 'vitest';
import { requireRoomForCards } from '../../src/app/study/decks.ts';
import { seededRandom } from '../../src/core/random.ts';
import { allPlays } from '../../src/engine/moves.ts';
import { loadLexicon } from '../../src/node/load-lexicon.ts';
import { testApp, testClock, testServer, testUser } from '../support/fixtures.ts';
import { dailySecret } from '../support/practice.ts';
import { serveProcess } from '../support/serve-process.ts';
import { basicNote, deckOf, numberedNotes } from '../support/study.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { expectEdge, gcgOf, OPEN_GAME } from './probe.ts';

/** A player can `add` so many and no more. */
const holding =
  (reason: RegExp, add) =>
  async ({ max }) => {
    const ada = await (await testServer()).guest();
    for (let count = 1; count < max; count++) await add(ada, count);
    await expectEdge(max, reason, (count) => add(ada, count));
  };

export const HOLDINGS = {
  'Unfinished games': holding(/unfinished games/, (ada) => ada.post('/games', OPEN_GAME)),
  'Hangman links': holding(/links/, (ada, count) => ada.post('/hangman/links', { phrase: `phrase ${count}` })),
  'Live connections': holding(/429/, (ada) => ada.listen()),

  async 'Words made into a deck at once'({ max }) {
    const ada = await (await testServer()).guest();
    await expectEdge(max, /count/, (count) => ada.post('/words/deck?letters=cat', { name: `Cats ${count}`, count }));
  },

  async 'Tries at a daily puzzle'({ max }) {
    const server = await testServer({ now: testClock().now, random: seededRandom(1) });
    const ada = await server.guest();
    const { date } = await ada.get('/daily-puzzle');
    const weak = allPlays((await dailySecret(server.app, date)).position, loadLexicon()).filter(
      ({ score }) => score < 10,
    );
    for (let number = 1; number <= max; number++) {
      const { state } = await ada.post('/daily-puzzle/tries', {
        date,
        number,
        kind: 'play',
        tiles: weak[number].tiles,
      });
      expect(state).toBe(number < max ? 'open' : 'missed');
    }
  },

  async Decks({ max }) {
    const server = await testServer();
    const ada = await server.guest();
    const others = Array.from({ length: max - 1 }, (_, at) => ({
      id: `${at}`,
      name: `${at}`,
      owner_id: ada.user.id,
      created_at: 0,
    }));
    await server.app.store.write(({ db }) => db.insertInto('decks').values(others).execute());
    await expectEdge(max, /decks, which is the limit/, (count) => ada.post('/decks', { name: `Deck ${count}` }));
  },

  async Cards({ max }) {
    const app = await testApp();
    const user = await testUser(app);
    await deckOf(app, user, numberedNotes(3));
    await expectEdge(max, /cards/, (cards) => requireRoomForCards(app.store.db, user.id, cards - 3));
  },

  async 'Uploaded games'({ max }) {
    const server = await testServer();
    const ada = await server.guest();
    await ada.post('/reviews', gcgOf('CAT'));
    await server.app.store.write(async ({ db }) => {
      const first = await db.selectFrom('game_reviews').selectAll().executeTakeFirstOrThrow();
      const copies = Array.from({ length: max - 2 }, (_, at) => ({ ...first, id: `${at}`, digest: `${at}` }));
      await db.insertInto('game_reviews').values(copies).execute();
    });
    await expectEdge(max, /uploaded games/, (count) => ada.post('/reviews', gcgOf(count === max ? 'DOG' : 'OWL')));
  },

  async 'Sign-ins, tokens or links of one kind'({ max }) {
    const ada = await (await testServer()).guest();
    for (let count = 0; count <= max; count++) await ada.post('/me/tokens', { label: 'Token' });
    expect((await ada.get('/me/credentials')).credentials.filter(({ kind }) => kind === 'token')).toHaveLength(max);
  },

  async 'What a player stores'({ max }) {
    const dataFolder = tempFolder();
    const ada = await (await serveProcess(['--data', dataFolder])).guest();
    const notes = `/decks/${(await ada.post('/decks', { name: 'Deck' })).id}/notes`;
    await ada.post(notes, basicNote('Q', 'A'));
    const note = (await ada.get('/me/storage')).bytes;
    const { store } = await testApp({ dataFolder });
    await expectEdge(max, /no room/, async (bytes) => {
      await store.write(({ db }) =>
        db
          .updateTable('deck_sizes')
          .set({ bytes: bytes - note })
          .execute(),
      );
      await ada.post(notes, basicNote('Q', 'A'));
    });
  },
};
