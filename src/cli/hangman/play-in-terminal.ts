import { WordkeepError } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import { type Hangman, missesToSpare } from '../../hangman/hangman.ts';
import { drawPicture, type Picture } from '../../hangman/picture.ts';
import type { KeyboardLines } from './keyboard-lines.ts';

/** Plays until the game or the input ends. Standard output gets what each guess returns, and nothing else. */
export async function playInTerminal(game: Hangman, picture: Picture, keyboard: KeyboardLines): Promise<void> {
  const draw = (): void => console.error(`\n${drawPicture(picture, game.misses.length)}\n`);
  draw();
  console.error(printable(game.toString()));
  while (game.status === 'playing') {
    const [missed, tried] = [game.misses.length, game.guesses.length];
    const line = await keyboard.ask(`${missesToSpare(game.misses)}. Your guess: `);
    if (line === undefined) return console.error('The game was left unfinished.');
    if (line.trim() === '') continue;
    try {
      const reply = game.guess(line.trim());
      if (game.misses.length > missed) draw();
      if (game.guesses.length === tried) console.error('You have tried that letter already.');
      console.log(printable(reply));
    } catch (error) {
      if (!(error instanceof WordkeepError)) throw error;
      console.error(error.message);
    }
  }
}
