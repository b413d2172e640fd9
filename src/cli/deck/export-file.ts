import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { EXPORT_FORMAT_NAMES, EXPORT_FORMATS, type ExportFormat } from '../../cards/export-formats.ts';
import { refusalError, WordkeepError } from '../../core/refusal.ts';
import { writeWhole } from '../../node/write-whole.ts';

const OTHER_ENDINGS: Readonly<Record<string, ExportFormat>> = {
  '.zip': 'archive',
  '.tsv': 'anki',
  '.markdown': 'markdown',
};

export function formatOfFile(path: string): ExportFormat | undefined {
  const ending = extname(path).toLowerCase();
  return EXPORT_FORMAT_NAMES.find((format) => EXPORT_FORMATS[format].extension === ending) ?? OTHER_ENDINGS[ending];
}

/** Writes the whole file or none of it, and over an earlier one only when told to. */
export async function writeExport(path: string, bytes: Uint8Array, overwrite: boolean): Promise<void> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw refusalError('file-unwritable/export-not-file', { path });
    if (existing?.size && !overwrite) throw refusalError('file-taken/export', { path });
    await writeWhole(path, (partial) => writeFile(partial, bytes));
  } catch (error) {
    if (error instanceof WordkeepError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw refusalError('file-unwritable/export', { path, code }, { cause: error });
  }
}
