import { refusalError } from '../../core/refusal.ts';

const BUSY = 5;

/** By SQLite's primary result code. */
const REASONS = {
  [BUSY]: 'held',
  8: 'read-only-file',
  10: 'disk-failed',
  11: 'damaged',
  13: 'disk-full',
  14: 'cannot-open',
  26: 'not-a-database',
} as const;

/** On Node 20, a statement that returns rows fails with SQLite's words alone, and no code. */
const CODES_BY_MESSAGE = new Map([
  ['database is locked', BUSY],
  ['attempt to write a readonly database', 8],
  ['disk I/O error', 10],
  ['database disk image is malformed', 11],
  ['database or disk is full', 13],
]);

function primaryCode(error: unknown): number {
  const { errcode, message = '' } = Object(error) as { errcode?: number; message?: string };
  return (errcode ?? CODES_BY_MESSAGE.get(message) ?? 0) & 0xff;
}

export function isBusy(error: unknown): boolean {
  return primaryCode(error) === BUSY;
}

/** Turns a failure of the disk or the file into a refusal. Any other error comes back as it is. */
export function explainFailure(error: unknown): unknown {
  const reason = REASONS[primaryCode(error) as keyof typeof REASONS];
  return reason ? refusalError(`storage-unavailable/${reason}`, undefined, { cause: error }) : error;
}
