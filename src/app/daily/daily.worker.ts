import { knowsWord, PEOPLE } from '../../engine/bots/people.ts';
import { findPuzzle } from '../../engine/puzzles/find-puzzle.ts';
import { type PuzzleLesson, type WrittenPuzzle, writePuzzle } from '../../engine/puzzles/puzzle.ts';
import { lexiconOf, type WordSource } from '../../node/word-source.ts';

/** A puzzle that a whole server shares should have an answer worth finding. */
const LEAST_SCORE = 28;
const LEAST_TILES = 3;
const MOST_SEARCHES = 30;

export function makePuzzle(input: {
  lesson: PuzzleLesson;
  source: WordSource;
  seed: number;
}): WrittenPuzzle | undefined {
  const lexicon = lexiconOf(input.source);
  const isEveryday = (word: string): boolean => knowsWord(PEOPLE.casual, lexicon, word);
  for (let search = 1; search <= MOST_SEARCHES; search++) {
    const puzzle = findPuzzle(input.lesson, lexicon, isEveryday, input.seed + search);
    if (puzzle && puzzle.answer.score >= LEAST_SCORE && puzzle.answer.tiles.length >= LEAST_TILES) {
      return writePuzzle(puzzle);
    }
  }
  return undefined;
}
