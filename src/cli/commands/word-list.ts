import type { Command } from 'commander';
import { addWordList, withdrawWordList, wordListsOnOffer } from '../../app/word-lists/word-lists.ts';
import { counted, printable } from '../../core/text.ts';
import type { ListOptions } from '../../tables/read-table.ts';
import { addListFlags } from '../flags.ts';
import { openLexicon } from '../open-lexicon.ts';
import { addDataFlags, withApp } from '../stored-data.ts';

export function define(wordList: Command): void {
  wordList.description('Manage the word lists that the server offers for new games');

  addDataFlags(wordList.command('list'))
    .description('List the word lists on offer')
    .action(async (_flags, command: Command) => {
      for (const { name, size } of await withApp(command, wordListsOnOffer)) {
        console.log(`${printable(name)}\t${counted(size, 'word')}`);
      }
    });

  addListFlags(addDataFlags(wordList.command('add')))
    .description("Offer a list under its file's name, in place of any other of that name")
    .argument('<file>', 'a word a line')
    .action(async (file: string, flags: ListOptions, command: Command) => {
      const lexicon = openLexicon(file, flags);
      await withApp(command, (app) => addWordList(app, lexicon));
      console.log(`New games can use ${printable(lexicon.name)} (${counted(lexicon.size, 'word')}).`);
    });

  addDataFlags(wordList.command('remove'))
    .description('Stop offering a list; the games that use it go on')
    .argument('<name>')
    .action(async (name: string, _flags, command: Command) => {
      await withApp(command, (app) => withdrawWordList(app, name));
      console.log(`${printable(name)} is no longer offered.`);
    });
}
