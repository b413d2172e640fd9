import { statfsSync, statSync } from 'node:fs';
import type { SqliteDatabase } from '../../node/open-sqlite.ts';

// The write-ahead log can be emptied only by copying it into the database, which takes as much room again. A log that
// was let fill the disk could thus never be emptied, and nothing could be written, not even a deletion.

const PAGE_BYTES = 4096;
/** Kept free for the log of a write that adds nothing, such as a deletion. */
const RESERVE_BYTES = 4 * 2 ** 20;
/** Many times the size at which SQLite empties the log by itself. */
const LITTLE_ROOM_BYTES = 128 * 2 ** 20;
const UNKNOWN_ROOM = { used: 0, free: 2 ** 44 };

/** Makes the next transaction fail as on a full disk, unless what it adds fits in the log and in the database too. */
export function limitGrowth(database: SqliteDatabase): void {
  const { used, free } = roomOf(database);
  const mostBytes = used + (free - RESERVE_BYTES) / 2;
  database.exec(`pragma max_page_count = ${Math.max(1, Math.floor(mostBytes / PAGE_BYTES))}`);
}

export function emptyLogIfShortOfRoom(database: SqliteDatabase): void {
  if (roomOf(database).free < LITTLE_ROOM_BYTES) emptyLog(database);
}

/** Gives the log's room back to the disk, if no reader is in the way. */
export function emptyLog(database: SqliteDatabase): void {
  try {
    database.exec('pragma wal_checkpoint(truncate)');
  } catch {
    // Another program has filled the disk. The log stays whole, and reading goes on.
  }
}

/** In bytes. Where a file system does not tell, there is no limit but the disk's own. */
function roomOf(database: SqliteDatabase): { used: number; free: number } {
  try {
    const path = database.location() ?? '';
    const { blocks, bavail, bsize } = statfsSync(path);
    return blocks > 0 ? { used: statSync(path).size, free: bavail * bsize } : UNKNOWN_ROOM;
  } catch {
    return UNKNOWN_ROOM;
  }
}
