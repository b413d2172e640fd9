import { randomInt } from 'node:crypto';
import { HOUR_MS } from '../../core/time.ts';
import { newId } from '../../node/secure-random.ts';
import { insertUser } from '../../store/accounts/users.ts';
import type { Transaction } from '../../store/store.ts';
import type { App } from '../app.ts';
import { type RateLimit, spend } from '../rate-limit.ts';
import { issueCredential } from './credentials.ts';
import { checkName, claimName } from './names.ts';
import { requireOpenSignUps } from './sign-ups.ts';
import { toUser, type User } from './user.ts';
import { mergeGuest } from './user-data.ts';

/** By address. A school's classes share one. */
const NEW_PLAYERS: RateLimit = { what: 'new players from this address', max: 300, windowMs: HOUR_MS };

const COLOURS = 'Amber Copper Coral Golden Hazel Indigo Ivory Jade Olive Russet Saffron Silver'.split(' ');
const ANIMALS = 'Badger Crane Finch Fox Hare Heron Lynx Marten Otter Owl Robin Seal Swift Wren'.split(' ');

/** Where a request comes from. */
export interface Device {
  readonly address: string;
  /** Such as "Firefox on Android". */
  readonly label: string;
  /** Who has been playing on it, if their games and cards are to follow them. Only a guest's ever do. */
  readonly guest?: User | undefined;
}

export interface SignedIn {
  readonly user: User;
  readonly secret: string;
}

export async function joinAsGuest(app: App, device: Device, name?: string): Promise<SignedIn> {
  await admitNewPlayer(app, device);
  return app.store.write(async (tx) => {
    if (name !== undefined) await claimName(tx, checkName(name));
    return startSession(app, tx, await addGuest(app, tx, name), device);
  });
}

export async function admitNewPlayer(app: App, device: Device): Promise<void> {
  await requireOpenSignUps(app);
  await spend(app, NEW_PLAYERS, device.address);
}

export async function addGuest(app: App, tx: Transaction, name = madeUpName()): Promise<User> {
  const now = app.now();
  const row = { id: newId(), kind: 'guest', name: checkName(name), created_at: now, last_seen_at: now } as const;
  return toUser(await insertUser(tx.db, row));
}

/** Every way of becoming a user ends here, so each brings along all that the device's guest has. */
export async function startSession(app: App, tx: Transaction, who: User, { label, guest }: Device): Promise<SignedIn> {
  const user = await mergeGuest(app, tx, guest, who);
  return { user, secret: await issueCredential(app, tx, { userId: user.id, kind: 'session', label }) };
}

function madeUpName(): string {
  return `${COLOURS[randomInt(COLOURS.length)]} ${ANIMALS[randomInt(ANIMALS.length)]}`;
}
