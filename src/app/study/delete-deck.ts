import type { Transaction } from '../../store/store.ts';
import { deleteDeckRow, updateDeck } from '../../store/study/decks.ts';
import { deleteUnusedMedia } from '../../store/study/media.ts';
import { decksWithUnusedTypes, deleteUnusedTypes } from '../../store/study/note-types.ts';
import { deleteSomeNotes } from '../../store/study/notes.ts';
import type { User } from '../accounts/user.ts';
import type { App } from '../app.ts';
import type { Job } from '../jobs/job.ts';
import { lockOwnDeck } from './decks.ts';

const NOTES_PER_COMMIT = 250;
const FILES_PER_COMMIT = 20;

/** The deck is gone for its owner at the first commit. The job clears it away if this process does not get to. */
export async function deleteDeck(app: App, user: User, deckId: string): Promise<void> {
  await app.store.write(async (tx) => {
    await lockOwnDeck(tx, user.id, deckId);
    await updateDeck(tx.db, deckId, { hidden: 1, special: null, share_token: null, import_id: null });
    await app.jobs.enqueue(tx, purgeDeckJob, { deckId });
  });
  await purgeDeck(app, deckId);
}

/** Removes a hidden deck in short commits, so that no move or review waits behind it. */
async function purgeDeck(app: App, deckId: string): Promise<void> {
  while ((await app.store.write((tx) => deleteSomeNotes(tx.db, deckId, NOTES_PER_COMMIT))) > 0);
  await app.store.write((tx) => deleteDeckRow(tx.db, deckId));
  await sweep(app);
}

/** Deletes the files and note types that nothing uses any more. */
export async function sweep(app: App): Promise<void> {
  for (const deckId of await decksWithUnusedTypes(app.store.db)) {
    const some = async (tx: Transaction): Promise<number> => {
      await tx.lock(`deck:${deckId}`);
      return deleteUnusedTypes(tx.db, deckId, FILES_PER_COMMIT);
    };
    while ((await app.store.write(some)) > 0);
  }
  while ((await app.store.write((tx) => deleteUnusedMedia(tx, FILES_PER_COMMIT))) > 0);
}

export const purgeDeckJob: Job<{ deckId: string }> = {
  name: 'purge-deck',
  lane: 'background',
  run: (app, { deckId }) => purgeDeck(app, deckId),
};

export const sweepMediaJob: Job<object> = { name: 'sweep-media', lane: 'background', run: sweep };
