import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';
import { WordkeepError } from '../core/refusal.ts';

/** Reads a file that a user named. Refuses one larger than `maxBytes` without reading it. */
export function readUserFile(path: string, maxBytes: number): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    if (fstatSync(descriptor).size > maxBytes) {
      throw new WordkeepError('file-too-large', `${path} is larger than the limit of ${maxBytes / 2 ** 20} MB.`);
    }
    return readFileSync(descriptor);
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, path);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function explain(error: NodeJS.ErrnoException, path: string): Error {
  switch (error.code) {
    case 'ENOENT':
    case 'ENOTDIR':
      return new WordkeepError('file-not-found', `There is no file named ${path}.`);
    case 'EISDIR':
      return new WordkeepError('file-unreadable', `${path} is a folder. Name a file.`);
    case 'EACCES':
    case 'EPERM':
      return new WordkeepError('file-unreadable', `You do not have permission to read ${path}.`);
    default:
      return error;
  }
}
