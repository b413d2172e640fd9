import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { WordkeepError } from '../../core/refusal.ts';
import { writeWhole } from '../../node/write-whole.ts';
import { formatOf, tablesOf } from '../migrate.ts';
import type { Db, Dialect, Store } from '../store.ts';
import { type BackupHeader, type BackupSummary, encodeValue } from './backup-format.ts';
import { pagesOf } from './table-rows.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'you may not write there',
  EPERM: 'you may not write there',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the disk takes no file this large',
};

/** Copies the data as it stands at one moment. `path` gets the whole backup or stays as it was. */
export async function writeBackup(store: Store, path: string, signal?: AbortSignal): Promise<BackupSummary> {
  const summary = { createdAt: new Date().toISOString(), rows: 0 };
  try {
    await writeWhole(path, (partial) =>
      store.snapshot((db) =>
        pipeline(
          linesOf(db, store.dialect, summary),
          createGzip({ level: 3 }),
          // Only its owner may read it: it holds password hashes, racks and private decks.
          createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true }),
          { signal },
        ),
      ),
    );
    return summary;
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? new WordkeepError('file-unwritable', `Cannot write ${path}: ${cause}.`, { cause: error }) : error;
  }
}

async function* linesOf(
  db: Db,
  dialect: Dialect,
  summary: { createdAt: string; rows: number },
): AsyncGenerator<string> {
  const format = await formatOf({ db, dialect });
  yield line({ wordkeep: 'backup', format, createdAt: summary.createdAt } satisfies BackupHeader);
  for (const table of await tablesOf(format)) {
    let columns: string[] | undefined;
    for await (const page of pagesOf(db, dialect, table.name)) {
      if (!columns) {
        columns = Object.keys(page[0] ?? {});
        yield line({ table: table.name, columns });
      }
      summary.rows += page.length;
      yield page.map((row) => line(Object.values(row).map(encodeValue))).join('');
    }
  }
  yield line({ rows: summary.rows });
}

function line(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}
