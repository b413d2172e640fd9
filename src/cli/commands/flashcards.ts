import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { Deck } from '../../cards/card.ts';
import { makeResults, Round, type RoundOptions, resultsName } from '../../cards/round.ts';
import { refusalError, WordkeepError } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import { CardGenerator, type GeneratedCards } from '../../deck-files/card-generator.ts';
import type { TableOptions } from '../../deck-files/table/columns.ts';
import { packagePath } from '../../node/package-path.ts';
import { playRound } from '../../node/terminal-round.ts';
import { type TypedLines, typedLines } from '../../node/typed-lines.ts';
import { addTableFlags, tableOptionsOf } from '../deck/table-flags.ts';

const DEFAULT_FILE = 'cards.txt';

export function define(command: Command): void {
  command
    .description('Play one scored round of flashcards from a file')
    .argument('[file]', 'cards.txt, or any deck file that "deck import" takes')
    .option('--until-correct', 'ask a missed card again until it is answered')
    .option('--example', 'play the example deck');
  addTableFlags(command).action(async (file: string | undefined, flags: RoundOptions & { example?: boolean }) => {
    if (flags.example && file !== undefined) command.error('error: name a file or give --example, not both');
    const lines = typedLines();
    try {
      const named = flags.example ? packagePath('examples/cards.txt') : file;
      const { cards, warnings } = await askUntilFound(named, lines, tableOptionsOf(command));
      for (const warning of warnings) console.error(printable(warning));
      const round = new Round(new Deck(cards), flags);
      await playRound(round, lines);
      if (round.guesses.length === 0) return;
      const stem = resultsName(new Date(), { colon: process.platform !== 'win32' });
      const name = writeResults(process.cwd(), stem, printable(makeResults(round)));
      console.error(`Your results are in ${name}`);
    } finally {
      lines.close();
    }
  });
}

async function askUntilFound(
  named: string | undefined,
  lines: TypedLines,
  options: TableOptions,
): Promise<GeneratedCards> {
  for (let path = named ?? (await askForFile(lines)); ; path = await askForFile(lines)) {
    try {
      return await CardGenerator.read(path, options);
    } catch (error) {
      if (!(error instanceof WordkeepError) || error.code !== 'file-not-found') throw error;
      console.error(printable(error.message));
    }
  }
}

async function askForFile(lines: TypedLines): Promise<string> {
  console.error(`Which file holds your cards? Press Enter for ${DEFAULT_FILE}.`);
  const reply = await lines.next();
  if (reply === undefined) throw refusalError('file-not-found/none-chosen');
  // A terminal puts quotation marks around the name of a file that is dropped on it.
  return reply.trim().replace(/^(["'])(.+)\1$/, '$2') || DEFAULT_FILE;
}

/** Writes a new file, never over one that exists, and gives its name. */
export function writeResults(folder: string, name: string, text: string): string {
  for (let copy = 1; ; copy++) {
    const file = `${name}${copy === 1 ? '' : `-${copy}`}.txt`;
    try {
      writeFileSync(join(folder, file), text, { flag: 'wx' });
      return file;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EEXIST') continue;
      throw refusalError('file-unwritable/results', { folder, cause: code }, { cause: error });
    }
  }
}
