/**
 * A backup is gzipped JSON, a value a line: a header; for each table its name and columns, then its rows as arrays;
 * and last the number of rows. docs/backups.md describes it.
 */
export interface BackupHeader {
  readonly wordkeep: 'backup';
  /** How many migrations the data has had. */
  readonly format: number;
  readonly createdAt: string;
}

/** Every backup starts with these characters, in every release. */
export const SIGNATURE = '{"wordkeep":"backup"';

export interface BackupSummary {
  readonly createdAt: string;
  readonly rows: number;
}

export type Row = Record<string, unknown>;

export function encodeValue(value: unknown): unknown {
  if (!(value instanceof Uint8Array)) return value;
  return { base64: Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64') };
}

export function decodeValue(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Buffer.from((value as { base64: string }).base64, 'base64');
}
