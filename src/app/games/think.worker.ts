import type { Hints } from '../../contract/game-play.ts';
import { seededRandom } from '../../core/random.ts';
import type { Move } from '../../crossword/actions.ts';
import type { Position } from '../../crossword/position.ts';
import { playsToHint } from '../../engine/analysis/hints.ts';
import { chooseMoveAt } from '../../engine/bots/choose-move.ts';
import type { BotLevel } from '../../engine/bots/levels.ts';
import { knowsWord, PEOPLE } from '../../engine/bots/people.ts';
import { vocabularyOf } from '../../engine/vocabulary/vocabulary.ts';
import type { WordRecord } from '../../engine/vocabulary/word-record.ts';
import { lexiconOf, type WordSource } from '../../node/word-source.ts';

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

/** Whose words a hint keeps to, unless none of those can be played. With neither, it takes any. */
interface Readers {
  readonly record?: WordRecord;
  readonly opponents?: readonly BotLevel[];
}

export function hintsFor({ position, words, record, opponents }: Question & Readers): Omit<Hints, 'turn'> {
  const lexicon = lexiconOf(words);
  const botKnows = (word: string): boolean =>
    (opponents ?? []).some((level) => !playsLikePerson(level) || knowsWord(PEOPLE[level], lexicon, word));
  const isKnown = record ? vocabularyOf(record, lexicon).isWithinReach : opponents && botKnows;
  const plays = isKnown ? playsToHint(position, lexicon, isKnown) : [];
  if (plays.length > 0) return { plays, words: record ? 'known' : 'opponents' };
  return { plays: playsToHint(position, lexicon), words: 'all' };
}

function playsLikePerson(level: BotLevel): level is keyof typeof PEOPLE {
  return level in PEOPLE;
}
