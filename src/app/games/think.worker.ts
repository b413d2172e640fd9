import { seededRandom } from '../../core/random.ts';
import { unwrap } from '../../core/refusal.ts';
import type { Move } from '../../crossword/actions.ts';
import { type Play, scorePlay } from '../../crossword/placement.ts';
import type { Position } from '../../crossword/position.ts';
import { chooseMoveAt } from '../../engine/bots/choose-move.ts';
import type { BotLevel } from '../../engine/bots/levels.ts';
import { knowsWord, PEOPLE } from '../../engine/bots/people.ts';
import { bestPlays } from '../../engine/moves.ts';
import { lexiconOf, type WordSource } from '../../node/word-source.ts';

const HINTS_GIVEN = 5;
/** A good word often fits in many places, and only its best is hinted. */
const PLAYS_CONSIDERED = { connected: 60, anywhere: 600 };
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

/** Keeps to the words that the best-read opponent knows, unless none of those can be played. */
export function hintsFor({ position, words, opponents }: Question & { opponents: readonly BotLevel[] }): Play[] {
  const lexicon = lexiconOf(words);
  const { ruleset, board } = position;
  // A hint is played by its tiles, which name their whole run. Under classic rules that can be more than the word.
  const search = (allowsWord: (word: string) => boolean): Play[] =>
    bestPlays(position, lexicon, { count: PLAYS_CONSIDERED[ruleset.placement], allowsWord }).flatMap(
      ({ move, tiles }) => {
        const play = unwrap(scorePlay(ruleset, board, { tiles }));
        return play.word === move.word && play.words.every(({ word }) => lexicon.isWholesome(word)) ? play : [];
      },
    );
  const isPolite = (word: string): boolean => !lexicon.isOffensive(word);
  const isKnown = (word: string): boolean =>
    opponents.some((level) => (playsLikePerson(level) ? knowsWord(PEOPLE[level], lexicon, word) : isPolite(word)));
  const known = search(isKnown);
  const best = known.length > 0 ? known : search(isPolite);
  const spellings = best.map(({ word }) => word.toUpperCase());
  return best.filter((_, at) => spellings.indexOf(spellings[at] ?? '') === at).slice(0, HINTS_GIVEN);
}

function playsLikePerson(level: BotLevel): level is keyof typeof PEOPLE {
  return level in PEOPLE;
}
