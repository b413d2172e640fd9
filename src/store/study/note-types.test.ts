import { expect, test } from 'vitest';
import { testApp, testUser } from '../../../test/support/fixtures.ts';
import { deckOf } from '../../../test/support/study.ts';
import { sweepMedia } from '../../app/study/delete-deck.ts';
import { deleteNote, editNote, findNotes, viewNote } from '../../app/study/notes.ts';
import { copySharedDeck, shareDeck } from '../../app/study/sharing.ts';
import { fromBatch, toBatches } from '../../app/study/transfer/batches.ts';
import { exportDeck } from '../../app/study/transfer/export-deck.ts';
import { importDeck } from '../../app/study/transfer/import-deck.ts';
import { makeArchive } from '../../deck-files/archive.ts';
import { readDeck } from '../../deck-files/read-deck.ts';
import { moveNote } from './notes.ts';

function notesOfOneType(count, back = '{{Back}}') {
  const templates = [{ name: 'Card', front: `{{Front}}<!--${'x'.repeat(90_000)}-->`, back }];
  const type = { name: 'Large', cloze: false, fieldNames: ['Front', 'Back'], templates };
  return Array.from({ length: count }, (_, at) => ({
    content: { kind: 'template', type, fields: [`Q${at}`, `A${at}`], ordinals: [0] },
    tags: [],
    guid: `note-${at}`,
  }));
}

const archiveOf = (notes) => ({ bytes: makeArchive({ name: 'Large', notes, media: [] }) });
const rowsOf = (app, table) => app.store.db.selectFrom(table).selectAll().execute();
const contentsIn = async (app, user, deckId) =>
  (await findNotes(app, user, { deckId, offset: 0, limit: 100 })).notes.map(({ content }) => content);

test('a deck stores a type once, through an import, a changed import, a copy and an export', async () => {
  const app = await testApp();
  const [teacher, learner] = [await testUser(app), await testUser(app)];
  const { deckId } = await importDeck(app, teacher, archiveOf(notesOfOneType(20)));
  const changed = notesOfOneType(20, '<b>{{Back}}</b>');
  expect(await importDeck(app, teacher, { ...archiveOf(changed), deckId })).toMatchObject({ updated: 20 });
  expect(await importDeck(app, teacher, { ...archiveOf(changed), deckId })).toMatchObject({ unchanged: 20 });
  const copy = await copySharedDeck(app, learner, await shareDeck(app, teacher, { deckId }));
  await sweepMedia(app);

  expect(await rowsOf(app, 'note_types')).toHaveLength(2);
  for (const { bytes } of await rowsOf(app, 'deck_sizes')) expect(bytes).toBeLessThan(120_000);
  expect(await contentsIn(app, learner, copy.deckId)).toEqual(changed.map(({ content }) => content));
  expect(
    (await readDeck((await exportDeck(app, learner, { deckId: copy.deckId, format: 'archive' })).content)).notes,
  ).toEqual(changed);
});

test('a note that holds its own type, as released, is read, copied unchanged, and slimmed by an edit', async () => {
  const app = await testApp();
  const [teacher, learner] = [await testUser(app), await testUser(app)];
  const [note] = notesOfOneType(1);
  const { deckId, notes } = await deckOf(app, teacher, [note]);
  await app.store.write(async ({ db }) => {
    await db
      .updateTable('notes')
      .set({ content: JSON.stringify(note.content), type_hash: null })
      .execute();
    await db.deleteFrom('note_types').execute();
  });
  expect((await viewNote(app, teacher, { noteId: notes[0].id })).content).toEqual(note.content);
  const { token } = await shareDeck(app, teacher, { deckId });
  await copySharedDeck(app, learner, { token });
  await editNote(app, teacher, { noteId: notes[0].id, ...note });
  for (const { content } of await rowsOf(app, 'notes')) expect(content.length).toBeLessThan(200);
  expect(await copySharedDeck(app, learner, { token })).toMatchObject({ added: 0, updated: 0 });
});

test('a type moves with its note, and goes after the last one', async () => {
  const app = await testApp();
  const user = await testUser(app);
  const { notes } = await deckOf(app, user, notesOfOneType(1));
  const other = await deckOf(app, user, [], 'Other');
  await app.store.write((tx) => moveNote(tx.db, notes[0].id, other.deckId, 0));
  await sweepMedia(app);
  expect(await contentsIn(app, user, other.deckId)).toEqual([notes[0].content]);
  await deleteNote(app, user, { noteId: notes[0].id });
  await sweepMedia(app);
  expect(await rowsOf(app, 'deck_sizes')).toMatchObject([{ bytes: 0 }, { bytes: 0 }]);
});

test('a type crosses between threads once', () => {
  const notes = notesOfOneType(1200);
  const received = structuredClone(toBatches(notes));
  expect(received.length).toBeGreaterThan(1);
  expect(new Set(received.flatMap(fromBatch).map(({ content }) => content.type)).size).toBe(1);
  expect(fromBatch(received[0])[0]).toEqual(notes[0]);
});
