import type { Input } from '../../contract/contract.ts';
import type { Transaction } from '../../store/store.ts';
import { clearSomeOfDeck, hideDecks } from '../../store/study/clear-deck.ts';
import { deleteUnusedMedia } from '../../store/study/media.ts';
import { decksWithUnusedTypes, deleteUnusedTypes } from '../../store/study/note-types.ts';
import type { User } from '../accounts/index.ts';
import type { App, Job } from '../app.ts';
import { steppedJob } from '../jobs.ts';
import { lockOwnDeck } from './decks.ts';

const FILES_PER_COMMIT = 20;

/** The deck is gone for its owner at the first commit. The job clears it away if this process does not get to. */
export async function deleteDeck(app: App, user: User, { deckId }: Input<'deleteDeck'>): Promise<void> {
  await app.store.write(async (tx) => {
    await lockOwnDeck(tx, user.id, deckId);
    await hideDecks(tx.db, 'id', deckId);
    await app.jobs.enqueue(tx, purgeDeckJob, { deckId });
  });
  while (await purgeDeckJob.advance(app, { deckId }));
  await sweepMedia(app);
}

export const purgeDeckJob = steppedJob<{ deckId: string }>('purge-deck', (app, tx, { deckId }) =>
  clearDeck(app, tx, deckId),
);

/** One short commit's worth of a deck that is hidden. Says whether any of it is left. */
export async function clearDeck(app: App, tx: Transaction, deckId: string): Promise<boolean> {
  await tx.lock(`deck:${deckId}`);
  if (await clearSomeOfDeck(tx.db, deckId)) return true;
  await app.jobs.enqueue(tx, sweepMediaJob, {});
  return false;
}

/** Deletes the files and note types that nothing uses any more. */
export async function sweepMedia(app: App): Promise<void> {
  for (const deckId of await decksWithUnusedTypes(app.store.db)) {
    const some = async (tx: Transaction): Promise<number> => {
      await tx.lock(`deck:${deckId}`);
      return deleteUnusedTypes(tx.db, deckId, FILES_PER_COMMIT);
    };
    while ((await app.store.write(some)) > 0);
  }
  while ((await app.store.write((tx) => deleteUnusedMedia(tx, FILES_PER_COMMIT))) > 0);
}

export const sweepMediaJob: Job<object> = { name: 'sweep-media', lane: 'background', run: sweepMedia };
