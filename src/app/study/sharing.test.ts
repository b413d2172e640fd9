import { expect, test, vi } from 'vitest';
import { makeAnkiPackage } from '../../../test/support/anki-package.ts';
import { testApp, testUser } from '../../../test/support/fixtures.ts';
import { basicNote, deckOf, finishDay, numberedNotes } from '../../../test/support/study.ts';
import { changeManyNotes } from './change-many.ts';
import { requireRoomForCards, viewDeck } from './decks.ts';
import { deleteDeck } from './delete-deck.ts';
import { createNote, editNote } from './notes.ts';
import { copySharedDeck, shareDeck, stopSharingDeck } from './sharing.ts';
import { importDeck } from './transfer/import-deck.ts';

test('notes with hundreds of cards each are copied whole, in short commits', async () => {
  const app = await testApp();
  const [teacher, pupil] = [await testUser(app), await testUser(app)];
  const text = Array.from({ length: 500 }, (_, index) => `{{c${index + 1}::word}}`).join(' ');
  const { deckId } = await deckOf(
    app,
    teacher,
    Array(5).fill({ content: { kind: 'cloze', format: 'text', text }, tags: [] }),
  );
  const { token } = await shareDeck(app, teacher, { deckId });

  const write = vi.spyOn(app.store, 'write');
  const copy = await copySharedDeck(app, pupil, { token });
  // One counts the request, one makes the deck, three hold 1,000, 1,000 and 500 cards, and one marks it up to date.
  expect(write).toHaveBeenCalledTimes(6);
  expect(await viewDeck(app, pupil, { deckId: copy.deckId })).toMatchObject({ cards: 2500 });
});

test("a learner's decks together have room for a million cards", async () => {
  const app = await testApp();
  const learner = await testUser(app);
  for (const name of ['Spanish', 'French']) await deckOf(app, learner, numberedNotes(2), name);
  await requireRoomForCards(app.store.db, learner.id, 999_996);
  await expect(requireRoomForCards(app.store.db, learner.id, 999_997)).rejects.toMatchObject({ code: 'card-limit' });
});

test('a copy knows where it came from, offers each kind of change, and never learns a later link', async () => {
  const app = await testApp();
  const [teacher, pupil] = [await testUser(app), await testUser(app)];
  const { deckId, notes } = await deckOf(app, teacher, numberedNotes(1));
  const { token } = await shareDeck(app, teacher, { deckId });
  const copy = await copySharedDeck(app, pupil, { token });
  const origin = async () => (await viewDeck(app, pupil, { deckId: copy.deckId })).origin;
  await finishDay(app, teacher);
  for (const change of [
    () => createNote(app, teacher, { deckId, ...basicNote('new', 'note') }),
    () => editNote(app, teacher, { noteId: notes[0]!.id, ...basicNote('Q1', 'corrected') }),
    () => changeManyNotes(app, teacher, { deckId, action: 'tag', tags: ['week1'] }),
    () => importDeck(app, teacher, { deckId, bytes: Buffer.from('imported,note') }),
    () => importDeck(app, teacher, { deckId, bytes: Buffer.from('imported,correction') }),
  ]) {
    expect(await origin()).toEqual({ sharedBy: teacher.name, link: { token, name: 'Spanish', hasUpdates: false } });
    await change();
    expect((await origin())?.link?.hasUpdates).toBe(true);
    await copySharedDeck(app, pupil, { token });
  }
  await stopSharingDeck(app, teacher, { deckId });
  await shareDeck(app, teacher, { deckId });
  expect(await origin()).toEqual({ sharedBy: teacher.name, link: null });
  await deleteDeck(app, teacher, { deckId });
  expect(await origin()).toEqual({ sharedBy: null, link: null });
});

test('a copy keeps the order of the new cards', async () => {
  const app = await testApp();
  const [teacher, pupil] = [await testUser(app), await testUser(app)];
  const bytes = makeAnkiPackage([3, 1, 2].map((due) => ({ fields: [`Q${due}`, 'A'], cards: [{ due }] })));
  const { deckId } = await importDeck(app, teacher, { bytes });
  await copySharedDeck(app, pupil, await shareDeck(app, teacher, { deckId: deckId! }));
  expect(await finishDay(app, pupil)).toBe('Q1 Q2 Q3');
});
