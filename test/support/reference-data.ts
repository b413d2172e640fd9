import { join, resolve } from 'node:path';

/** A path inside the reference data, which other people made and which is kept outside the project. */
export function referencePath(...parts: string[]): string {
  return join(resolve(process.env.WORDKEEP_REFERENCE_DATA ?? '../shared/data'), ...parts);
}
