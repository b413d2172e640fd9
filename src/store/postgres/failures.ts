import pg from 'pg';
import { refusalError } from '../../core/refusal.ts';

/** By SQLSTATE code, or by its two-character class. */
const REASONS = {
  '08': 'away',
  '25006': 'replica',
  '25P03': 'away',
  '28': 'password',
  '3D000': 'no-database',
  '40': 'busy',
  '42501': 'permission',
  '53100': 'server-disk-full',
  '53': 'exhausted',
  '57': 'away',
  '58': 'server-disk-failed',
} as const;

/** Turns a failure of the server or of the way to it into a refusal. A fault in a query comes back as it is. */
export function explainFailure(error: unknown): unknown {
  if (error instanceof TypeError) return error;
  const code = error instanceof pg.DatabaseError ? (error.code ?? '') : '08';
  const reason = REASONS[(code in REASONS ? code : code.slice(0, 2)) as keyof typeof REASONS];
  return reason ? refusalError(`storage-unavailable/${reason}`, undefined, { cause: error }) : error;
}

export function isDeadlock(error: unknown): boolean {
  return error instanceof Error && error.cause instanceof pg.DatabaseError && error.cause.code === '40P01';
}
