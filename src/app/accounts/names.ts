import { WordkeepError } from '../../core/refusal.ts';
import { foldCase } from '../../core/text.ts';
import { userByNameKey } from '../../store/accounts/users.ts';
import type { Transaction } from '../../store/store.ts';

const MAX_NAME_LENGTH = 40;
/** Joiners, variation selectors, fillers and the empty Braille cell. They do not tell one name from another. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Tidies the spaces of a person's name, or refuses it. */
export function checkName(text: string): string {
  const name = tidy(text);
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name.replace(UNSEEN, '')) || [...name].length > MAX_NAME_LENGTH) {
    throw new WordkeepError('bad-name', `A name has 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  // Joiners are part of some scripts and of emoji. Other unseen characters only make names that look alike.
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]|(?![\u200c\u200d])\p{Cf}/u.test(name)) {
    throw new WordkeepError('bad-name', 'A name cannot hold control characters or invisible ones.');
  }
  if (name === '.' || name === '..') {
    throw new WordkeepError('bad-name', 'A name cannot be "." or "..", which a web address would read as a folder.');
  }
  return name;
}

/** Names with the same key are the same name. */
export function nameKey(name: string): string {
  return foldCase(tidy(name.replace(UNSEEN, '')).normalize('NFKC'));
}

/** Refuses a name that anyone but `userId` holds, and holds it until the transaction ends. Returns its key. */
export async function claimName(tx: Transaction, name: string, userId?: string): Promise<string> {
  const key = nameKey(name);
  await tx.lock(`name:${key}`);
  const holder = await userByNameKey(tx.db, key);
  if (holder && holder.id !== userId) throw new WordkeepError('name-taken', `The name ${name} is taken.`);
  return key;
}

function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\p{Zs}+/gu, ' ')
    .trim();
}
