import { join } from 'node:path';
import { refusalError } from '../core/refusal.ts';
import { openSqlite } from '../node/open-sqlite.ts';
import { explainFailure, isBusy } from './sqlite/failures.ts';

/**
 * Refuses a second server on a SQLite folder, as neither would hear of the moves made on the other. Node cannot lock a
 * file, but SQLite can, and the system frees that lock however the process ends. Returns what gives the folder up.
 */
export function claimFolder(folder: string): () => void {
  try {
    const lock = openSqlite(join(folder, 'server.lock'), { timeout: 500 });
    // With no journal, this writes nothing, and so works on a full disk.
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return () => lock.close();
  } catch (error) {
    if (!isBusy(error)) throw explainFailure(error);
    throw refusalError('data-in-use/server', { folder });
  }
}
