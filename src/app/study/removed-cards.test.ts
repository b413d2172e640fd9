import { expect, test } from 'vitest';
import { testApp, testUser } from '../../../test/support/fixtures.ts';
import { basicNote, deckOf, finishDay } from '../../../test/support/study.ts';
import type { Note } from '../../cards/note.ts';
import { makeArchive } from '../../deck-files/archive.ts';
import { changeManyNotes } from './change-many.ts';
import { changeDeck } from './decks.ts';
import { editNote, findNotes } from './notes.ts';
import { suspendCard } from './reviews.ts';
import { copySharedDeck, shareDeck } from './sharing.ts';
import { exportDeck } from './transfer/export-deck.ts';
import { importDeck } from './transfer/import-deck.ts';

const cloze = (text: string): Note => ({ content: { kind: 'cloze', format: 'text', text }, tags: [], guid: 'one' });
const [both, one] = [cloze('{{c1::a}} {{c2::b}}'), cloze('{{c1::a}} b')];

async function studiedCopy(note: Note) {
  const app = await testApp();
  const [teacher, pupil] = [await testUser(app), await testUser(app)];
  const original = await deckOf(app, teacher, [note]);
  await changeDeck(app, teacher, { deckId: original.deckId, bury: 'none' });
  const { token } = await shareDeck(app, teacher, { deckId: original.deckId });
  const { deckId } = await copySharedDeck(app, pupil, { token });
  await finishDay(app, pupil);
  const noteIn = async (id: string) => (await findNotes(app, pupil, { deckId: id, offset: 0, limit: 1 })).notes[0]!;
  const ways = {
    'its owner': async (changed: Note) => {
      await editNote(app, teacher, { noteId: original.notes[0]!.id, ...changed });
      return copySharedDeck(app, pupil, { token });
    },
    'an edit': async (changed: Note) => editNote(app, pupil, { noteId: (await noteIn(deckId)).id, ...changed }),
    'an import': (changed: Note) =>
      importDeck(app, pupil, { deckId, bytes: makeArchive({ notes: [changed], media: [] }) }),
  };
  return { app, pupil, deckId, ways, secondCard: async (id = deckId) => (await noteIn(id)).cards[1] };
}

test.each(['its owner', 'an edit', 'an import'] as const)(
  'a cloze that %s removes is suspended, and returns as it was',
  async (way) => {
    const { ways, secondCard } = await studiedCopy(both);
    const before = await secondCard();
    expect(before).toMatchObject({ reviews: 1, suspended: false });
    await ways[way](one);
    expect(await secondCard()).toEqual({ ...before, suspended: true, removed: true });
    await ways[way](both);
    expect(await secondCard()).toEqual(before);
  },
);

test('the learner is told of a reverse side that the owner removed', async () => {
  const { ways, secondCard } = await studiedCopy(basicNote('tree', 'árbol', { reversed: true }));
  expect(await ways['its owner'](basicNote('tree', 'árbol'))).toMatchObject({ updated: 1, suspended: 1 });
  expect(await secondCard()).toMatchObject({ reviews: 1, suspended: true });
});

test('a removed card cannot be brought back by itself, and an archive keeps its reviews', async () => {
  const { app, pupil, deckId, ways, secondCard } = await studiedCopy(both);
  await ways['an edit'](one);
  await expect(suspendCard(app, pupil, { cardId: (await secondCard())!.id, suspended: false })).rejects.toMatchObject({
    code: 'card-removed',
  });
  await changeManyNotes(app, pupil, { deckId, action: 'unsuspend' });
  const { content: bytes } = await exportDeck(app, pupil, { deckId, format: 'archive' });
  for (const id of [deckId, (await importDeck(app, pupil, { bytes, name: 'Again' })).deckId!]) {
    expect(await secondCard(id)).toMatchObject({ reviews: 1, suspended: true, removed: true });
  }
});
