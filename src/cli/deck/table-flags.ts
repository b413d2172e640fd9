import { type Command, Option } from 'commander';
import type { TableOptions } from '../../deck-files/table/columns.ts';
import { LONE_LINES } from '../../deck-files/table/lone-lines.ts';
import { addReadingFlags } from '../flags.ts';

/** The flags that overrule what is guessed about a table of cards. */
export function addTableFlags(command: Command): Command {
  const loneLines = 'a line with no separator is skipped, starts the front below, or ends the back above';
  return addReadingFlags(
    command,
    new Option('--front <column>', 'the column of questions: its name in the header, or its number from 1'),
    new Option('--back <column>', 'the column of answers'),
    new Option('--tags <column>', 'the column of tags, or none'),
    new Option('--lone-lines <part>', loneLines).choices(LONE_LINES),
  );
}

export function tableOptionsOf(command: Command): TableOptions {
  const { encoding, separator, header, quotes, front, back, tags, loneLines } = command.opts<TableOptions>();
  return { encoding, separator, header, quotes, front, back, tags, loneLines };
}
