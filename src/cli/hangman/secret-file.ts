import { decodeText } from '../../core/decode-text.ts';
import { WordkeepError } from '../../core/refusal.ts';
import { counted } from '../../core/text.ts';
import { isPlayable, MAX_CLUE_LENGTH, MAX_SECRET_LENGTH, type Puzzle, tidyText } from '../../hangman/puzzle.ts';
import { readUserFile } from '../../node/read-user-file.ts';

const MAX_BYTES = 16 * 2 ** 20;
/** An empty row, as a spreadsheet may write it, or a comment. */
const IGNORED = /^(?:[\s,;"]*$|\s*#|sep=.$)/;

/** Reads a word or a phrase a line, each with its clue after a tab if it has one. Reports the lines that it skips. */
export function readSecretFile(path: string): Puzzle[] {
  const text = decodeText(readUserFile(path, MAX_BYTES));
  if (text.includes('\0')) {
    throw new WordkeepError('bad-word-list', `${path} is not a text file. Save it as plain text, a word a line.`);
  }
  const puzzles: Puzzle[] = [];
  const skipped: number[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    if (IGNORED.test(line)) continue;
    const [secret = '', clue] = line.trim().split('\t', 2).map(cellText);
    if (isPlayable(secret)) puzzles.push({ secret, clue: clue || undefined });
    else skipped.push(index + 1);
  }
  const rule = `a line needs a letter, and at most ${MAX_SECRET_LENGTH} characters`;
  if (puzzles.length === 0) throw new WordkeepError('empty-word-list', `${path} has no word to guess: ${rule}.`);
  if (skipped.length > 0)
    console.error(`Skipped ${counted(skipped.length, 'line')}, first line ${skipped[0]}: ${rule}.`);
  return puzzles;
}

/** Without the quotation marks and empty cells that a spreadsheet adds. */
function cellText(cell: string): string {
  return tidyText(cell.slice(0, MAX_CLUE_LENGTH))
    .replace(/[,;]+$/, '')
    .replace(/^"(.*)"$/, (_, quoted: string) => quoted.replaceAll('""', '"'));
}
