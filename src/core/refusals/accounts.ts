import { byteSize } from '../text.ts';
import type { Sentences } from './sentence.ts';

export const accounts = {
  'not-signed-in': 'Sign in first.',
  'not-signed-in/deleted': 'That player no longer exists. Sign in again.',
  'sign-up-forbidden': 'This table takes no new players. Sign in, or ask its owner.',
  'account-conflict': 'You have an account already. Sign out to make another.',
  'bad-name/player-length': ({ max }: { max: number }) => `A name has 1 to ${max} characters.`,
  'bad-name/invisible': 'A name cannot hold control characters or invisible ones.',
  'bad-name/dots': 'A name cannot be "." or "..", which a web address would read as a folder.',
  'name-taken': ({ name }: { name: string }) => `The name ${name} is taken.`,
  'bad-password': ({ min, max }: { min: number; max: number }) => `A password has ${min} to ${max} characters.`,
  'wrong-password': 'That name and password do not match.',
  'credential-not-found': 'You have no such sign-in or token.',
  'link-not-found/sign-in': 'This link has been used or has expired. Ask for a new one.',

  'user-not-found/player': 'There is no such player.',
  'user-not-found/account': ({ name }: { name: string }) =>
    `There is no account named ${name}. \`wordkeep user list\` shows them.`,
  'players-forbidden': "Only the table's owner can see and remove players.",
  'owner-conflict': 'The owner cannot be removed. They can delete their own account on its page.',
  'not-confirmed/remove-player': ({ name, bytes }: { name: string; bytes: number }) =>
    `Nobody was removed. To remove ${name} and their ${byteSize(bytes)} of decks and games unasked, add --yes.`,
  'storage-limit': ({ maxBytes }: { maxBytes: number }) =>
    `There is no room for that: a player can store ${byteSize(maxBytes)} on this server. Delete a deck or an uploaded game first, or ask the owner for more room.`,

  'guest-forbidden': 'Take a name and a password first.',
  'bad-address': 'Give one email address, such as ada@example.org.',
  'address-not-found': 'Add an email address first.',
  'link-not-found/email': 'This link has expired or was replaced. Your account page sends another.',
  'mail-forbidden': 'This server sends no mail. Its owner can turn that on with --smtp-url.',
  'bad-smtp-url': 'An SMTP address looks like smtp://USER:PASSWORD@HOST:587, or smtps://….',
  'bad-sender': 'A sender looks like words@example.org, or "Club <words@example.org>".',
} satisfies Sentences;
