import { WordkeepError } from '../core/refusal.ts';

/** Puts a file's name before each line of a refusal of its content. Any other error is left as it is. */
export function namingFile(error: unknown, path: string): unknown {
  if (!(error instanceof WordkeepError)) return error;
  const lines = error.message
    .split('\n')
    .map((line) => (line.startsWith('Line ') ? `${path}, l${line.slice(1)}` : `${path}: ${line}`));
  return new WordkeepError(error.code, lines.join('\n'), { cause: error });
}
