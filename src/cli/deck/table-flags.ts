import type { Command } from 'commander';
import type { TableOptions } from '../../deck-files/table/columns.ts';

/** The flags that overrule what is guessed about a table. */
export function addTableFlags(command: Command): Command {
  return command
    .option('--separator <text>', 'what stands between columns: the text itself, or tab, comma, semicolon, pipe, dash')
    .option('--front <column>', 'the column of questions: its name in the header, or its number from 1')
    .option('--back <column>', 'the column of answers')
    .option('--header', 'the first row names the columns')
    .option('--no-header', 'the first row is a card');
}

export function tableOptionsOf(command: Command): TableOptions {
  const { separator, front, back, header } = command.opts<TableOptions>();
  return { separator, front, back, header };
}
