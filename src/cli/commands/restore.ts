import type { Command } from 'commander';
import { restore } from '../../app/upkeep/backups.ts';
import { requireNoServer } from '../../app/upkeep/preconditions.ts';
import { counted, printable } from '../../core/text.ts';
import { addDataFlags, locationOf } from '../stored-data.ts';
import { agrees } from '../terminal.ts';

const QUESTION = 'There is data here already. Replace it with the backup? A copy of it will be kept.';

export function define(command: Command): void {
  addDataFlags(command)
    .description('Put a backup into SQLite or PostgreSQL, with the server stopped')
    .argument('<file>', 'a file made by `wordkeep backup`')
    .option('--replace', 'replace the data that is there, keeping a copy of it')
    .action(async (file: string, { replace }: { replace?: boolean }) => {
      const location = locationOf(command);
      await requireNoServer(location);
      const { rows, createdAt, replaced } = await restore(location, file, async () => replace ?? agrees(QUESTION));
      const made = `${createdAt.slice(0, 10)} ${createdAt.slice(11, 16)} UTC`;
      console.log(`Restored ${counted(rows, 'record')} from the backup of ${made}.`);
      if (replaced) console.log(printable(`The data that was there is kept in ${replaced}`));
    });
}
