import { WordkeepError } from '../../core/refusal.ts';

const BUSY = 5;

/** By SQLite's primary result code. */
const SENTENCES = new Map([
  [BUSY, 'Another program is holding the database. Nothing was saved; try again in a moment.'],
  [8, 'The database is read-only, so nothing was saved. Check the permissions of the data folder.'],
  [10, 'The disk failed or is full, so nothing was saved. Free some space and try again.'],
  [11, 'The database file is damaged. Restore a backup with `wordkeep restore`.'],
  [13, 'The disk is full, so nothing was saved. Free some space and try again.'],
  [14, 'The database file cannot be opened. Check its permissions, or choose another folder with --data.'],
  [26, 'The database file is not a database. Restore a backup, or choose another folder with --data.'],
]);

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
  const sentence = SENTENCES.get(primaryCode(error));
  return sentence ? new WordkeepError('storage-unavailable', sentence, { cause: error }) : error;
}
