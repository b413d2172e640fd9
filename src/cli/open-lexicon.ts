import { printable } from '../core/text.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { describeSkippedLines } from '../lexicon/word-list.ts';
import { loadLexicon } from '../node/load-lexicon.ts';
import type { ListOptions } from '../tables/read-table.ts';

/** Loads the lexicon in a file, or else the shipped one, and tells the user what was skipped or assumed. */
export function openLexicon(file: string | undefined, flags: ListOptions): Lexicon {
  const lexicon = loadLexicon(file, flags);
  for (const warning of [...lexicon.warnings, describeSkippedLines(lexicon.skippedLines)]) {
    if (warning) console.error(printable(`${file}: ${warning}`));
  }
  return lexicon;
}
