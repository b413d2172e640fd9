import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { EXPORT_FORMAT_NAMES, EXPORT_FORMATS, type ExportFormat } from '../../cards/export-formats.ts';
import { WordkeepError } from '../../core/refusal.ts';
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
    if (existing && !existing.isFile())
      throw new WordkeepError('file-unwritable', `${path} is not a plain file. Name a file.`);
    if (existing?.size && !overwrite)
      throw new WordkeepError('file-taken', `${path} already exists. Add --force to replace it.`);
    await writeWhole(path, (partial) => writeFile(partial, bytes));
  } catch (error) {
    if (error instanceof WordkeepError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    const message = `${path} could not be written (${code}). Check that its folder exists and has room, and that you may write there.`;
    throw new WordkeepError('file-unwritable', message, { cause: error });
  }
}
