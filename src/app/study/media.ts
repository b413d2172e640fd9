import type { Input, Reply } from '../../contract/contract.ts';
import type { RateLimit } from '../../contract/operation.ts';
import { refusalError } from '../../core/refusal.ts';
import { HOUR_MS } from '../../core/time.ts';
import { mediaTypeOf } from '../../deck-files/media.ts';
import { mediaHash, mediaOfOwner, putMedia } from '../../store/study/media.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { spend } from '../rate-limit.ts';
import { withinStorage } from '../storage/index.ts';
import { lockOwnDeck } from './decks.ts';

const UPLOADS: RateLimit = { name: 'media-uploads', max: 300, windowMs: HOUR_MS };
const EXTENSIONS: Record<string, string> = { 'audio/mpeg': 'mp3', 'audio/mp4': 'm4a', 'image/x-icon': 'ico' };

/** The file is named after its content, so it replaces no other and its name is safe in any field. */
export async function addMedia(
  app: App,
  user: User,
  { deckId, file: bytes = new Uint8Array() }: Input<'addMedia'>,
): Promise<Reply<'addMedia'>> {
  const mediaType = mediaTypeOf(bytes);
  if (!mediaType) throw refusalError('unsupported-media');
  await spend(app, UPLOADS, user.id);
  const name = `${mediaHash(bytes).slice(0, 12)}.${EXTENSIONS[mediaType] ?? mediaType.split('/')[1]}`;
  await app.store.write(async (tx) => {
    await lockOwnDeck(tx, user.id, deckId);
    await withinStorage(app, tx, user, () => putMedia(tx, deckId, { name, mediaType, bytes }));
  });
  return { name, mediaType };
}

export async function readMedia(app: App, user: User, { hash }: Input<'readMedia'>): Promise<Reply<'readMedia'>> {
  const media = await mediaOfOwner(app.store.db, user.id, hash);
  if (!media) throw refusalError('media-not-found');
  return { mediaType: media.media_type, content: media.bytes };
}
