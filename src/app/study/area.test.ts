import { expect, test } from 'vitest';
import { exported } from '../../../test/support/exported.ts';
import { testApp, testClock, testUser } from '../../../test/support/fixtures.ts';
import { basicNote, deckOf, numberedNotes, PNG } from '../../../test/support/study.ts';
import type { User } from '../../contract/accounts.ts';
import { DAY_MS } from '../../core/time.ts';
import type { App } from '../app.ts';
import { studyArea } from './area.ts';
import { listDecks } from './decks.ts';
import { deleteDeck } from './delete-deck.ts';
import { addMedia } from './media.ts';
import { addNotes } from './note-writes.ts';
import { editNote, findNotes } from './notes.ts';
import { viewStudyProgress } from './progress.ts';
import { reviewCard } from './reviews.ts';
import { changeStudySettings, viewStudySettings } from './settings.ts';
import { specialDeck } from './special-decks.ts';

function keep(app: App, user: User, words: string[]) {
  return app.store.write(async (tx) => {
    const deck = await specialDeck(app, tx, user.id, { special: 'missed-words', name: 'Missed words' });
    return addNotes(
      app,
      tx,
      deck.id,
      words.map((word) => ({ ...basicNote(word, word), guid: word })),
    );
  });
}

test("a guest's decks, progress and settings join an account's", async () => {
  const app = await testApp();
  const [guest, account] = [await testUser(app), await testUser(app)];
  await deckOf(app, guest, numberedNotes(1));
  await deckOf(app, account, numberedNotes(2));
  await changeStudySettings(app, guest, { newPerDay: 7 });
  const { deckId } = (await keep(app, account, ['QI', 'ZA']))[0]!;
  const [studied] = await keep(app, guest, ['QI', 'ZA', 'XU']);
  await reviewCard(app, guest, { cardId: `${studied!.id}-0`, number: 1, grade: 4 });

  await app.store.write((tx) => studyArea.mergeUser!(app, tx, guest.id, account.id));

  const decks = await listDecks(app, account);
  expect(decks.map(({ name, cards }) => `${name}: ${cards}`)).toEqual([
    'Missed words: 3',
    'Spanish: 2',
    'Spanish (2): 1',
  ]);
  const { notes } = await findNotes(app, account, { deckId, offset: 0, limit: 9 });
  expect(notes.map(({ front, cards }) => `${front} ${cards[0]!.phase}`)).toEqual(['QI review', 'ZA new', 'XU new']);
  expect((await viewStudyProgress(app, account)).days).toMatchObject([{ reviews: 1 }]);
  expect((await viewStudySettings(app, account)).newPerDay).toBe(7);
  expect(await Promise.all([guest, account].map(({ id }) => studyArea.holdsDataOf!(app.store.db, id)))).toEqual([
    false,
    true,
  ]);
});

test.each([
  ['account', ['account', 'account', 'guest']],
  ['guest', ['guest', 'account', 'guest']],
] as const)('a word that both have studied keeps every review, when the %s has more', async (_, reviewers) => {
  const clock = testClock();
  const app = await testApp({ now: clock.now });
  const users = { guest: await testUser(app), account: await testUser(app) };
  const notes = { guest: await keep(app, users.guest, ['QI']), account: await keep(app, users.account, ['QI']) };
  const counts = { guest: 0, account: 0 };
  for (const [index, who] of reviewers.entries()) {
    clock.advance(DAY_MS);
    await reviewCard(app, users[who], { cardId: `${notes[who][0]!.id}-0`, number: ++counts[who], grade: 3 - index });
  }

  await app.store.write((tx) => studyArea.mergeUser!(app, tx, users.guest.id, users.account.id));

  const { decks } = await exported(studyArea.exportUser!(app, users.account.id));
  const reviews = [{ grade: 3 }, { grade: 2, elapsedDays: 1 }, { grade: 1, elapsedDays: 1 }];
  expect(decks).toMatchObject([{ notes: [{ cards: [{ reviewedAt: clock.now(), reviews }] }] }]);
  // Whatever was added to the deck's size is taken off again.
  await app.store.write(({ db }) => db.deleteFrom('notes').execute());
  expect(await app.store.db.selectFrom('deck_sizes').select('bytes').execute()).toEqual([{ bytes: 0 }]);
});

test("a side that only the guest's note has keeps its reviews", async () => {
  const app = await testApp();
  const [guest, account] = [await testUser(app), await testUser(app)];
  const [[theirs], [ours]] = [await keep(app, guest, ['QI']), await keep(app, account, ['QI'])];
  await editNote(app, guest, { noteId: theirs!.id, ...basicNote('QI', 'life force', { reversed: true }) });
  await reviewCard(app, guest, { cardId: `${theirs!.id}-1`, number: 1, grade: 4 });
  await reviewCard(app, account, { cardId: `${ours!.id}-0`, number: 1, grade: 3 });

  await app.store.write((tx) => studyArea.mergeUser!(app, tx, guest.id, account.id));

  const { notes } = await findNotes(app, account, { deckId: ours!.deckId, offset: 0, limit: 9 });
  expect(notes).toMatchObject([
    {
      cards: [
        { reviews: 1, suspended: false },
        { reviews: 1, suspended: true },
      ],
    },
  ]);
});

test("a learner's export holds each note with its reviews", async () => {
  const app = await testApp();
  const user = await testUser(app);
  const { notes } = await deckOf(app, user, numberedNotes(30));
  await reviewCard(app, user, { cardId: `${notes[29]!.id}-0`, number: 1, grade: 2 });
  const last = { content: { front: 'Q30' }, cards: [{ reviews: [{ grade: 2 }] }] };
  expect(await exported(studyArea.exportUser!(app, user.id))).toMatchObject({
    decks: [{ name: 'Spanish', bury: 'all', notes: [...Array(29).fill({ cards: [{ reviews: [] }] }), last] }],
  });
});

test('deleting a deck leaves nothing, except media that another deck has', async () => {
  const app = await testApp();
  const user = await testUser(app);
  const decks = [await deckOf(app, user, numberedNotes(600)), await deckOf(app, user, [], 'Other')];
  const rows = () =>
    Promise.all(
      (['decks', 'cards', 'media'] as const).map(
        async (table) => (await app.store.db.selectFrom(table).selectAll().execute()).length,
      ),
    );
  for (const { deckId } of decks) await addMedia(app, user, { deckId, file: PNG });
  await deleteDeck(app, user, { deckId: decks[0]!.deckId });
  expect(await rows()).toEqual([1, 0, 1]);
  await deleteDeck(app, user, { deckId: decks[1]!.deckId });
  expect(await rows()).toEqual([0, 0, 0]);
});
