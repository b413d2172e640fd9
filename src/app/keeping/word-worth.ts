import { MINUTE_MS } from '../../core/time.ts';
import { claimWorth, saveWorth, worthRow } from '../../store/keeping/word-worth.ts';
import type { App, Job } from '../app.ts';
import { type WordSource, wordSourceFor } from '../word-lists/index.ts';
import { inWorker } from './in-worker.ts';

/** Enough to place the short words, which are where lists differ most in worth. */
const SELF_PLAY = { games: 200, maxMs: MINUTE_MS };

export const wordWorthJob: Job<{ hash: string }> = {
  name: 'measure-word-worth',
  lane: 'background',
  async run(app, { hash }) {
    if ((await worthRow(app.store.db, hash))?.worth !== null) return;
    const input = { source: await wordSourceFor(app, hash), ...SELF_PLAY };
    const worth = await inWorker(app, { owner: wordWorthJob.name }, 'background', 'measureWorth', input);
    await app.store.write((tx) => saveWorth(tx.db, hash, worth));
  },
};

/**
 * A list's own table, for `parseWorth`, or null where the shipped table serves: for the shipped list, and for another
 * until it has been measured. The first call for such a list queues that.
 */
export async function storedWorth(app: App, { hash, gzippedWords }: WordSource): Promise<string | null> {
  if (!gzippedWords) return null;
  const row = await worthRow(app.store.db, hash);
  if (row) return row.worth;
  await app.store.write(async (tx) => {
    if (await claimWorth(tx.db, hash)) await app.jobs.enqueue(tx, wordWorthJob, { hash });
  });
  return null;
}
