import type { Command } from 'commander';
import { backUp } from '../../app/upkeep/backups.ts';
import { counted, printable } from '../../core/text.ts';
import { addDataFlags, locationOf } from '../stored-data.ts';

export function define(command: Command): void {
  addDataFlags(command)
    .description('Copy all stored data into one file, even while the server runs')
    .argument('<file>', 'the backup to write, such as family.wordkeep')
    .action(async (file: string) => {
      const { rows } = await backUp(locationOf(command), file);
      console.log(printable(`Backed up ${counted(rows, 'record')} to ${file}.`));
    });
}
