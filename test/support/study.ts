import type { User } from '../../src/app/accounts/user.ts';
import type { App } from '../../src/app/app.ts';
import { createDeck } from '../../src/app/study/decks.ts';
import { addNotes } from '../../src/app/study/note-writes.ts';
import type { BasicNote, Note } from '../../src/cards/note.ts';

/** One transparent pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==',
  'base64',
);

export function basicNote(front: string, back: string, more: Partial<BasicNote> = {}, tags: string[] = []): Note {
  return { content: { kind: 'basic', format: 'markdown', front, back, ...more }, tags };
}

export function numberedNotes(count: number, more: Partial<BasicNote> = {}) {
  return Array.from({ length: count }, (_, index) => basicNote(`Q${index + 1}`, `A${index + 1}`, more));
}

export async function deckOf(app: App, { id }: Pick<User, 'id'>, notes: readonly Note[], name = 'Spanish') {
  const deck = await createDeck(app, { id, name: '', isGuest: true, isOwner: false }, name);
  return { deckId: deck.id, notes: await app.store.write((tx) => addNotes(app, tx, deck.id, notes)) };
}
