import { refusalError } from '../../core/refusal.ts';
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
    throw refusalError('bad-name/player-length', { max: MAX_NAME_LENGTH });
  }
  // Joiners are part of some scripts and of emoji. Other unseen characters only make names that look alike.
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]|(?![\u200c\u200d])\p{Cf}/u.test(name)) throw refusalError('bad-name/invisible');
  if (name === '.' || name === '..') throw refusalError('bad-name/dots');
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
  if (holder && holder.id !== userId) throw refusalError('name-taken', { name });
  return key;
}

function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\p{Zs}+/gu, ' ')
    .trim();
}
