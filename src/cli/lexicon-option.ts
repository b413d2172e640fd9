import { Option } from 'commander';
import { printable } from '../core/text.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { describeSkippedLines } from '../lexicon/word-list.ts';
import { loadLexicon } from '../node/load-lexicon.ts';

export function lexiconOption(): Option {
  return new Option('--lexicon <file>', 'your own word list, a word a line, in place of the shipped one');
}

/** Loads the lexicon that the option names, and tells the user of any lines that it skipped. */
export function openLexicon(file: string | undefined): Lexicon {
  const lexicon = loadLexicon(file);
  const warning = describeSkippedLines(lexicon.skippedLines);
  if (warning) console.error(printable(`${file}: ${warning}`));
  return lexicon;
}
