import type { ImportPreview, ImportQuery, ImportReport } from '../../contract/imports.ts';
import { api } from '../api/client.ts';
import { ensurePlayer } from '../api/session.ts';
import { loadSettings } from '../api/study.ts';

/** A chosen file or a pasted list. */
export interface Source {
  /** Tells one choice from the next, since the same file may be chosen again after an edit. */
  readonly id: number;
  readonly bytes: Blob;
  readonly fileName?: string;
}

async function send<Reply>(path: string, { bytes, fileName }: Source, query: ImportQuery): Promise<Reply> {
  await ensurePlayer();
  const given = Object.entries({ ...query, fileName }).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return api.post(`${path}?${new URLSearchParams(given)}`, bytes);
}

export function previewImport(source: Source, query: ImportQuery): Promise<ImportPreview> {
  return send('/imports/preview', source, query);
}

export async function runImport(source: Source, query: ImportQuery): Promise<ImportReport> {
  // This gives the server the learner's time zone, by which past reviews fall on their days.
  await loadSettings();
  return send('/imports', source, query);
}
