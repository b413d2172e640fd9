import type { HangmanGame } from '../../contract/hangman.ts';
import { Hangman } from '../../hangman/hangman.ts';
import { keysFor } from '../../hangman/keyboard.ts';
import { wholesomeMeanings } from '../../lexicon/meanings.ts';
import { loadLexicon } from '../../node/load-lexicon.ts';
import type { GameRow, PlayerRecord } from '../../store/hangman/games.ts';
import { MEANINGS_SHOWN } from './pick-word.ts';

export function replay({ secret, guesses, strict_finals }: GameRow): Hangman {
  const game = new Hangman(secret, { strictFinals: strict_finals === 1 });
  for (const letter of JSON.parse(guesses) as string[]) game.guess(letter);
  return game;
}

/** A card's answer is explained by its clue, and may be in another language. */
export function meaningsOf({ kind, secret }: GameRow): string[] {
  if (kind !== 'word' && kind !== 'challenge') return [];
  return wholesomeMeanings(loadLexicon().definitions(secret)).slice(0, MEANINGS_SHOWN);
}

/** All that a player may see. The secret is there only in `ending`. */
export function viewOf(row: GameRow, record: PlayerRecord): HangmanGame {
  const { id, kind, source, title, clue, status, secret } = row;
  const { shown, guesses, misses } = replay(row);
  const ending = status === 'playing' ? null : { secret, meanings: meaningsOf(row), kept: row.kept === 1 };
  return {
    id,
    kind,
    source,
    title,
    clue,
    status,
    shown,
    guesses,
    misses,
    keys: keysFor(secret, row.strict_finals === 1),
    ending,
    record,
  };
}
