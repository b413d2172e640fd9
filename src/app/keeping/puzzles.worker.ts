import type { AnalysisFacts } from '../../engine/analysis/analysis.ts';
import type { Reach } from '../../engine/analysis/verdicts.ts';
import { findPuzzle } from '../../engine/puzzles/find-puzzle.ts';
import { isAmong, type KnownWords, knownWordsOf } from '../../engine/puzzles/known-words.ts';
import { missedPlays } from '../../engine/puzzles/missed-plays.ts';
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

export function unseenPlays(input: { analysis: AnalysisFacts; reach: Reach; record: WordRecord; source: WordSource }): {
  knows: KnownWords;
  puzzle: WrittenPuzzle;
  turnNumber: number;
}[] {
  const lexicon = lexiconOf(input.source);
  const plays = missedPlays(input.analysis, input.reach, lexicon);
  if (plays.length === 0) return [];
  const knows = knownWordsOf(vocabularyOf(input.record, lexicon), lexicon);
  return plays.map((play) => ({ knows, puzzle: writePuzzle(play), turnNumber: play.turnNumber }));
}
