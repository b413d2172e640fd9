import type { Command } from 'commander';
import { checkBackup, checkData } from '../../app/upkeep/check.ts';
import { refusalError } from '../../core/refusal.ts';
import { counted, printable } from '../../core/text.ts';
import { addDataFlags, locationOf } from '../stored-data.ts';

export function define(command: Command): void {
  addDataFlags(command)
    .description('Verify the stored data and replay every game, even while the server runs')
    .argument('[backup]', 'check this backup file instead')
    .action(async (backup: string | undefined) => {
      const { games, faults, warnings } = await (backup ? checkBackup(backup) : checkData(locationOf(command)));
      for (const warning of warnings) console.error(printable(warning));
      for (const fault of faults) console.log(printable(fault));
      if (faults.length > 0) throw refusalError('data-damaged/faults', { count: faults.length });
      console.log(`The data is sound: ${counted(games, 'game')} replayed.`);
    });
}
