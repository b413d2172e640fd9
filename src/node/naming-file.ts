import { WordkeepError, wrappedError } from '../core/refusal.ts';

/** Puts a file's name before each line of a refusal of its content. Any other error is left as it is. */
export function namingFile(error: unknown, path: string): unknown {
  return error instanceof WordkeepError
    ? wrappedError('inner/in-file', { path, inner: error }, { cause: error })
    : error;
}
