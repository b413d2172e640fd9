import { createHash } from 'node:crypto';
import { WordkeepError } from '../../core/refusal.ts';
import { emptyBoard } from '../../crossword/board.ts';
import type { Transcript } from '../../crossword/transcript.ts';
import { newId } from '../../node/secure-random.ts';
import { deleteUploadRow, insertReview, uploadIdOf, uploadsOf } from '../../store/keeping/reviews.ts';
import type { User } from '../accounts/user.ts';
import type { App } from '../app.ts';
import { wordSourceFor } from '../word-lists/word-lists.ts';
import { titleFor } from './game-reviews.ts';
import { inWorker } from './in-worker.ts';
import { lockKeeping } from './missed-deck.ts';
import { runningGames } from './running-games.ts';

const MAX_UPLOADS = 2000;

/** Reviews a GCG file with a stored word list, and returns the review's id. The same game again has the same id. */
export async function uploadGame(
  app: App,
  user: User,
  text: string,
  lexiconHash: string,
  signal?: AbortSignal,
): Promise<string> {
  const asker = { owner: user.id, signal };
  const transcript = await inWorker(app, asker, 'background', 'readGcg', text);
  await refuseRunningGame(app, user, transcript);
  const digest = createHash('sha256').update(lexiconHash).update(JSON.stringify(transcript.turns)).digest('hex');
  const known = await uploadIdOf(app.store.db, user.id, digest);
  if (known) return known;

  const source = await wordSourceFor(app, lexiconHash);
  const review = await inWorker(app, asker, 'background', 'reviewRead', { transcript, source });
  return app.store.write(async (tx) => {
    await lockKeeping(tx, user.id);
    const raced = await uploadIdOf(tx.db, user.id, digest);
    if (raced) return raced;
    if ((await uploadsOf(tx.db, user.id)).length >= MAX_UPLOADS) {
      throw new WordkeepError(
        'upload-limit',
        `You have ${MAX_UPLOADS} uploaded games, which is the limit. Delete one first.`,
      );
    }
    const id = newId();
    const title = titleFor(review.players.map(({ name }) => name));
    const origin = { id, game_id: null, uploader_id: user.id, digest, title, created_at: app.now() };
    await insertReview(tx.db, { ...origin, lexicon_hash: lexiconHash, word_list: source.name, review });
    return id;
  });
}

export async function listUploads(app: App, user: User): Promise<{ id: string; title: string; createdAt: number }[]> {
  return (await uploadsOf(app.store.db, user.id)).map(({ id, title, created_at }) => ({
    id,
    title,
    createdAt: created_at,
  }));
}

/** The cards that it made stay. */
export async function deleteUpload(app: App, user: User, id: string): Promise<void> {
  if (await app.store.write((tx) => deleteUploadRow(tx.db, user.id, id))) return;
  throw new WordkeepError('review-not-found', 'You have no such uploaded game.');
}

/** Typing out a running game against a person must not be a way to have it analysed. */
async function refuseRunningGame(app: App, user: User, { turns }: Transcript): Promise<void> {
  for (const { game, seats } of await runningGames(app, user.id)) {
    const own = seats.findIndex(({ kind, userId }) => kind === 'person' && userId === user.id);
    const isEmpty = game.board === emptyBoard(game.setup.ruleset);
    const shows = turns.some(
      ({ board, rack }) => board === game.board && (!isEmpty || rack === game.players[own]?.rack),
    );
    if (shows && seats.filter(({ kind }) => kind !== 'bot').length > 1) {
      throw new WordkeepError(
        'game-not-over',
        'This is a game that you are still playing. Its review comes when it is over.',
      );
    }
  }
}
