import pg from 'pg';
import { WordkeepError } from '../../core/refusal.ts';

/** It does not say that nothing was saved: a connection can break between a commit and its answer. */
const AWAY = 'The database cannot be reached just now. Try again in a moment.';

/** By SQLSTATE code, or by its two-character class. */
const SENTENCES = new Map([
  ['08', AWAY],
  ['25006', 'The database is read-only, so nothing was saved. Connect to the primary PostgreSQL server.'],
  ['25P03', AWAY],
  ['28', 'PostgreSQL refused the user name or password. Check --database-url.'],
  ['3D000', 'PostgreSQL has no database of that name. Make it with `createdb`, or check --database-url.'],
  ['40', 'The database is busy, so nothing was saved. Try again in a moment.'],
  ['42501', 'The PostgreSQL user lacks a permission. Make that user the owner of the database.'],
  ['53100', "The database's disk is full, so nothing was saved. Free some space and try again."],
  ['53', 'The database is out of connections or memory. Try again in a moment.'],
  ['57', AWAY],
  ['58', "The database's disk failed, so nothing was saved."],
]);

/** Turns a failure of the server or of the way to it into a refusal. A fault in a query comes back as it is. */
export function explainFailure(error: unknown): unknown {
  if (error instanceof TypeError) return error;
  const code = error instanceof pg.DatabaseError ? (error.code ?? '') : '08';
  const sentence = SENTENCES.get(code) ?? SENTENCES.get(code.slice(0, 2));
  return sentence ? new WordkeepError('storage-unavailable', sentence, { cause: error }) : error;
}

export function isDeadlock(error: unknown): boolean {
  return error instanceof Error && error.cause instanceof pg.DatabaseError && error.cause.code === '40P01';
}
