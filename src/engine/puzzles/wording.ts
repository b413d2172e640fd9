import { counted, nameTiles } from '../../core/text.ts';
import { rackTilesOf } from '../../crossword/board.ts';
import { withoutTiles } from '../../crossword/tiles.ts';
import { describeClue, describePlay, SKILL_NAMES } from '../analysis/cause-wording.ts';
import { playFacts } from '../analysis/causes.ts';
import { cluesTo } from '../analysis/clues.ts';
import type { PuzzleTry } from './judge-try.ts';
import type { Puzzle, PuzzleLesson } from './puzzle.ts';

// The English of board cards and drills, for the browser, the terminal and exported files alike.

export const LESSON_NAMES: Readonly<Record<PuzzleLesson, { one: string; many: string; what: string }>> = {
  ...SKILL_NAMES,
  leave: {
    one: 'a play that keeps good tiles',
    many: 'keeping good tiles',
    what: 'The tiles that you keep are the start of your next turn, and can be worth more than a few points now.',
  },
};

export function taskFor(lesson: PuzzleLesson): string {
  return lesson === 'premium' ? 'Find a big score on a premium square.' : `Find ${LESSON_NAMES[lesson].one}.`;
}

export function cardTask(lesson: PuzzleLesson, isOwn: boolean): string {
  return `${isOwn ? 'From your game.' : 'A new board.'} ${taskFor(lesson)}`;
}

export function puzzleClues(puzzle: Puzzle): string[] {
  const { lesson, position, answer } = puzzle;
  const clues = cluesTo(position.ruleset, position.board, { kind: 'play', ...answer }).map(describeClue);
  return lesson === 'leave' ? [`It keeps ${keptBy(puzzle)}.`, ...clues] : clues;
}

/** What the answer does, and why that pays. */
export function explainAnswer(puzzle: Puzzle): string {
  const { lesson, position, answer } = puzzle;
  const facts = playFacts(position.ruleset, position.board, answer);
  const does =
    lesson === 'leave'
      ? `${answer.word.toUpperCase()} scores ${answer.score} and keeps ${keptBy(puzzle)}.`
      : describePlay(answer, facts);
  return `${does} ${LESSON_NAMES[lesson].what}`;
}

export function describeTry({ lesson, answer }: Puzzle, { play, passes }: PuzzleTry): string {
  const made = `${play.word.toUpperCase()} scores ${counted(play.score, 'point')}`;
  if (!passes && lesson === 'leave') return `${made}. Another play does better, counting the tiles that it keeps.`;
  if (!passes) return `${made}. There is a play for ${answer.score}.`;
  if (play.score === answer.score || lesson === 'leave') return `Found! ${made}.`;
  return play.score > answer.score ? `Better still! Your ${made}.` : `Near enough! Your ${made}.`;
}

function keptBy({ position, answer }: Puzzle): string {
  const kept = withoutTiles(position.rack, rackTilesOf(answer.tiles));
  return kept ? nameTiles(kept) : 'no tile';
}
