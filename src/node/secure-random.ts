import { randomBytes, randomInt } from 'node:crypto';
import type { Random } from '../core/random.ts';

export const secureRandom: Random = (bound) => randomInt(bound);

/** 128 random bits in hexadecimal: unguessable, and safe in a URL, a file name and a command's arguments. */
export function newId(): string {
  return randomBytes(16).toString('hex');
}
