import { refusalError } from '../../core/refusal.ts';
import { foldCase } from '../../core/text.ts';
import type { Db, Transaction } from '../../store/store.ts';
import { decksOf } from '../../store/study/decks.ts';

const MAX_NAME_LENGTH = 120;

function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function sameDeckName(a: string, b: string): boolean {
  return foldCase(tidy(a)) === foldCase(tidy(b));
}

/** Tidies a name that the learner chose, or refuses it. No deck of theirs but `deckId` may have it. */
export async function claimDeckName(tx: Transaction, ownerId: string, text: string, deckId?: string): Promise<string> {
  const name = tidy(text);
  if (name === '' || [...name].length > MAX_NAME_LENGTH) {
    throw refusalError('bad-deck-name', { max: MAX_NAME_LENGTH });
  }
  await lockDeckList(tx, ownerId);
  if ((await decksOf(tx.db, ownerId)).some((deck) => deck.id !== deckId && sameDeckName(deck.name, name))) {
    throw refusalError('deck-name-taken', { name });
  }
  return name;
}

/** A name that the learner did not choose, made to fit: `Spanish`, or else `Spanish (2)`. */
export async function freeDeckName(tx: Transaction, ownerId: string, wanted: string): Promise<string> {
  await lockDeckList(tx, ownerId);
  return unusedDeckName(tx.db, ownerId, wanted);
}

/** The same, with nothing to keep it free. */
export async function unusedDeckName(db: Db, ownerId: string, wanted: string): Promise<string> {
  const taken = new Set((await decksOf(db, ownerId)).map((deck) => foldCase(deck.name)));
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` (${copy})`;
    const name = tidy([...(tidy(wanted) || 'Deck')].slice(0, MAX_NAME_LENGTH - suffix.length).join('') + suffix);
    if (!taken.has(foldCase(name))) return name;
  }
}

export function lockDeckList(tx: Transaction, ownerId: string): Promise<void> {
  return tx.lock(`decks-of:${ownerId}`);
}
