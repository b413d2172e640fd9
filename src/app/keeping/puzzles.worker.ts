import { findPuzzle } from '../../engine/puzzles/find-puzzle.ts';
import { isAmong, type KnownWords } from '../../engine/puzzles/known-words.ts';
import { type PuzzleLesson, type WrittenPuzzle, writePuzzle } from '../../engine/puzzles/puzzle.ts';
import { vocabularyOf } from '../../engine/vocabulary/vocabulary.ts';
import type { WordRecord } from '../../engine/vocabulary/word-record.ts';
import { lexiconOf, type WordSource } from '../../node/word-source.ts';

export function freshPuzzle(input: {
  lesson: PuzzleLesson;
  source: WordSource;
  knows: KnownWords | WordRecord;
  seed: number;
}): WrittenPuzzle | undefined {
  const { lesson, knows, seed } = input;
  const lexicon = lexiconOf(input.source);
  const knowsWord = 'short' in knows ? isAmong(knows, lexicon) : vocabularyOf(knows, lexicon).isWithinReach;
  const puzzle = findPuzzle(lesson, lexicon, knowsWord, seed);
  return puzzle && writePuzzle(puzzle);
}
