import { seededRandom } from '../../core/random.ts';
import { unwrap } from '../../core/refusal.ts';
import type { Move } from '../../crossword/actions.ts';
import { type Play, scorePlay } from '../../crossword/placement.ts';
import type { Position } from '../../crossword/position.ts';
import { chooseMoveAt } from '../../engine/bots/choose-move.ts';
import type { BotLevel } from '../../engine/bots/levels.ts';
import { bestPlays } from '../../engine/moves.ts';
import { lexiconOf, type WordSource } from '../word-lists/word-source.ts';

const HINTS_GIVEN = 5;
/** The engine's own budget counts nodes. This bounds the wait on a slow or busy machine. */
const MAX_THINKING_MS = 1500;

interface Question {
  readonly position: Position;
  readonly words: WordSource;
}

export function botMove({ level, position, words, seed }: Question & { level: BotLevel; seed: number }): Move {
  const deadline = performance.now() + MAX_THINKING_MS;
  const isTimeUp = (): boolean => performance.now() > deadline;
  return chooseMoveAt(level, position, lexiconOf(words), seededRandom(seed), { isTimeUp });
}

export function hintsFor({ position, words }: Question): Play[] {
  const lexicon = lexiconOf(words);
  const best = bestPlays(position, lexicon, { count: HINTS_GIVEN, allowsWord: (word) => !lexicon.isOffensive(word) });
  return best.map(({ move }) => unwrap(scorePlay(position.ruleset, position.board, move)));
}
