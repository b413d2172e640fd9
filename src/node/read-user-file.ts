import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { refusalError, WordkeepError, wrappedError } from '../core/refusal.ts';

const CHUNK_BYTES = 64 * 1024;

/** Reads a file that a user named. Refuses one larger than `maxBytes` without reading it, or a pipe once it is. */
export function readUserFile(path: string, maxBytes: number): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const bytes = readUpTo(descriptor, maxBytes);
    if (bytes) return bytes;
    throw refusalError('file-too-large', { path, maxBytes });
  } catch (error) {
    throw explainUnreadable(error, path);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function readUpTo(descriptor: number, maxBytes: number): Uint8Array | undefined {
  const found = fstatSync(descriptor);
  if (found.isFile()) return found.size > maxBytes ? undefined : readFileSync(descriptor);
  const [buffer, chunks] = [Buffer.alloc(CHUNK_BYTES), [] as Buffer[]];
  for (let size = 0; size <= maxBytes; ) {
    const length = readSync(descriptor, buffer);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(buffer.subarray(0, length)));
    size += length;
  }
  return undefined;
}

/** Turns a failure to open or read a file into a refusal. Any other error comes back as it is. */
export function explainUnreadable(error: unknown, path: string): unknown {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'ENOENT':
    case 'ENOTDIR':
      return refusalError('file-not-found', { path });
    case 'EISDIR':
      return refusalError('file-unreadable/folder', { path });
    case 'EACCES':
    case 'EPERM':
      return refusalError('file-unreadable/permission', { path });
    default:
      return error;
  }
}

/** Puts a file's name before each line of a refusal of its content. Any other error is left as it is. */
export function namingFile(error: unknown, path: string): unknown {
  return error instanceof WordkeepError
    ? wrappedError('inner/in-file', { path, inner: error }, { cause: error })
    : error;
}
