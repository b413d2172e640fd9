import { type Command, Option } from 'commander';
import { describeEmptyDay, describeHeld } from '../../cards/held-back.ts';
import { STUDY_MODES, type StudyMode } from '../../cards/study-mode.ts';
import { counted } from '../../core/text.ts';
import { addPlayerFlags, withPlayer } from '../stored-data.ts';
import { openKeyboard } from '../study/keyboard.ts';

export function define(command: Command): void {
  addPlayerFlags(command)
    .description('Review the cards that are due')
    .argument('[deck]', 'the name of a deck (default: all of your decks)')
    .addOption(
      new Option('--mode <mode>', 'turn each card, type its answer or choose it').choices(STUDY_MODES).default('flip'),
    )
    .action(async (name: string | undefined, { mode }: { mode: StudyMode }) => {
      const { deckNamed, listDecks } = await import('../../app/study/decks.ts');
      const { runSession } = await import('../study/session.ts');
      await withPlayer(command, async (app, user) => {
        const deck = name === undefined ? undefined : await deckNamed(app, user, name);
        if (!deck && (await listDecks(app, user)).length === 0) {
          return console.log('You have no decks yet. Add one with: wordkeep deck import FILE');
        }
        const keyboard = openKeyboard();
        const { reviewed, finished, held } = await runSession(app, user, keyboard, { deckId: deck?.id, mode }).finally(
          keyboard.close,
        );
        if (finished && reviewed === 0) console.log(`${describeEmptyDay(held)}.`);
        else console.log(`\n${counted(reviewed, 'review')} saved.${finished ? ' That is all for today.' : ''}`);
        if (describeHeld(held)) console.log(describeHeld(held));
        if (held.siblings > 0) console.error('To be asked every card that is due: wordkeep deck bury NAME none');
        if (held.overLimit > 0) console.error('The limit is under Study settings, in the browser.');
      });
    });
}
