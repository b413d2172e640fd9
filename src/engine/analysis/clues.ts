import type { Board, Square } from '../../crossword/board.ts';
import type { Ruleset } from '../../crossword/ruleset.ts';
import type { MoveMade } from '../../crossword/transcript.ts';
import { type PlayFacts, playFacts, type Skill } from './causes.ts';

interface Place extends Square {
  readonly across: boolean;
  /** Of the whole word, letters on the board included. */
  readonly length: number;
}

export type Clue =
  | { readonly kind: 'no-play' }
  | { readonly kind: 'idea'; readonly skill: Skill | null; readonly score: number }
  | ({ readonly kind: 'region'; readonly tiles: number } & PlayFacts)
  | ({ readonly kind: 'place' } & Place)
  /** `pattern` is the word with `_` for each letter still to find. */
  | ({ readonly kind: 'letters'; readonly pattern: string } & Place);

/** From vague to nearly the answer: what to look for, near what, on which squares, and some of its letters. */
export function cluesTo(ruleset: Ruleset, board: Board, move: MoveMade): Clue[] {
  if (move.kind !== 'play') return [{ kind: 'no-play' }];
  const { x, y, across, word, tiles, score } = move;
  const facts = playFacts(ruleset, board, move);
  const place = { x, y, across, length: word.length };
  const hidden = tiles.slice(Math.floor(tiles.length / 2)).map((tile) => (across ? tile.x - x : tile.y - y));
  const pattern = [...word.toUpperCase()].map((letter, offset) => (hidden.includes(offset) ? '_' : letter)).join('');
  return [
    { kind: 'idea', skill: facts.skill, score },
    { kind: 'region', tiles: tiles.length, ...facts },
    { kind: 'place', ...place },
    { kind: 'letters', pattern, ...place },
  ];
}
