import { createReadStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { refusalError, WordkeepError } from '../../core/refusal.ts';
import { explainUnreadable } from '../../node/read-user-file.ts';
import { requireKnownFormat, tablesOf } from '../migrate.ts';
import { type BackupHeader, type BackupSummary, decodeValue, SIGNATURE } from './backup-format.ts';
import type { Batch } from './table-rows.ts';

/** Well above the largest media file in base 64, and below the longest string that Node can hold. */
const MAX_LINE_LENGTH = 256 * 2 ** 20;
const BATCH_VALUES = 4000;
const BATCH_LENGTH = 4 * 2 ** 20;

/** Reads the whole file, and so proves its checksum, its form and its count of rows. */
export async function verifyBackup(path: string): Promise<BackupSummary & { format: number }> {
  const { format, createdAt } = await readHeader(path);
  let rows = 0;
  for await (const batch of readBatches(path, format)) rows += batch.rows.length;
  return { format, createdAt, rows };
}

export async function looksLikeBackup(path: string): Promise<boolean> {
  try {
    for await (const text of unzip(path)) return text.startsWith(SIGNATURE);
  } catch {
    // What cannot be unzipped is something else.
  }
  return false;
}

async function readHeader(path: string): Promise<BackupHeader> {
  try {
    const found = statSync(path);
    if (!found.isFile() && !found.isDirectory()) {
      throw refusalError('file-unreadable/backup-stream', { path });
    }
    for await (const line of linesOf(path)) {
      if (!line.startsWith(SIGNATURE)) break;
      const header: BackupHeader = JSON.parse(line);
      if (!Number.isInteger(header.format) || header.format < 1) throw new Error('it names no format');
      requireKnownFormat(header.format);
      return { ...header, createdAt: new Date(header.createdAt).toISOString() };
    }
  } catch (error) {
    if ((error as Error).message !== 'incorrect header check') throw explain(error, path);
  }
  throw refusalError('not-a-backup', { path });
}

/** Rows in batches that fit one statement. */
export async function* readBatches(path: string, format: number): AsyncGenerator<Batch> {
  const tables = (await tablesOf(format)).map(({ name }) => name);
  let batch: Batch | undefined;
  let [number, rows, length] = [0, 0, 0];
  let promisedRows: unknown;
  try {
    for await (const line of linesOf(path)) {
      if (++number === 1) continue;
      const value = parse(line, number);
      const isRow = Array.isArray(value);
      if (batch?.rows.length && (!isRow || length > BATCH_LENGTH || batch.rows.length * value.length > BATCH_VALUES)) {
        yield batch;
        batch = { ...batch, rows: [] };
        length = 0;
      }
      if (isRow && batch?.columns.length === value.length) {
        batch.rows.push(value.map(decodeValue));
        rows++;
        length += line.length;
      } else if (!isRow && tables.includes(value.table ?? '') && Array.isArray(value.columns)) {
        batch = { table: value.table ?? '', columns: value.columns, rows: [] };
      } else if (!isRow && 'rows' in value) {
        [batch, promisedRows] = [undefined, value.rows];
      } else throw new Error(`line ${number} is out of place`);
    }
    if (batch || promisedRows !== rows) throw new Error('rows are missing');
  } catch (error) {
    throw explain(error, path);
  }
}

function parse(line: string, number: number): unknown[] | Partial<Omit<Batch, 'rows'> & { rows: number }> {
  try {
    return Object(JSON.parse(line));
  } catch {
    throw new Error(`line ${number} cannot be read`);
  }
}

async function* linesOf(path: string): AsyncGenerator<string> {
  let unfinished = '';
  for await (const text of unzip(path)) {
    const [first, ...others] = text.split('\n');
    unfinished += first;
    if (unfinished.length > MAX_LINE_LENGTH) throw new Error(`a line is longer than ${MAX_LINE_LENGTH / 2 ** 20} MB`);
    for (const next of others) {
      yield unfinished;
      unfinished = next;
    }
  }
  if (unfinished) yield unfinished;
}

function unzip(path: string): AsyncIterable<string> {
  // An error of either stream reaches the reader of the last.
  return pipeline(createReadStream(path), createGunzip(), () => {}).setEncoding('utf8');
}

function explain(error: unknown, path: string): WordkeepError {
  const explained = explainUnreadable(error, path);
  if (explained instanceof WordkeepError) return explained;
  const { code = '', message } = error as NodeJS.ErrnoException;
  const cause = { Z_BUF_ERROR: 'it is cut short', Z_DATA_ERROR: 'its contents fail their check' }[code] ?? message;
  return damaged(path, cause);
}

export function damaged(path: string, cause: string): WordkeepError {
  return refusalError('backup-damaged', { path, fault: cause });
}
