import type { Practice, PracticeClue } from '../../contract/practice.ts';
import { counted } from '../../core/text.ts';
import { squareName } from '../../crossword/board.ts';
import { makeCoordinates } from '../../crossword/notation.ts';

export type Find = Practice['found'][number];
export type Miss = Practice['missed'][number];

export function describeReview({ review }: Find): string {
  if (review === null) return 'Its card stays as it was.';
  return review === 'good' ? 'That counts as its review.' : 'After a clue, that counts as a Hard review.';
}

/** `JOIN at 8H for 44`, or `at 8H for 18` where the word is the play's own. */
export function describeMiss({ word, play }: Miss): string {
  const main = play.word.toUpperCase();
  return `${main === word ? '' : `with ${main} `}at ${makeCoordinates(play)} for ${play.score}`;
}

export function describePracticeClue(clue: PracticeClue): string {
  if (clue.kind === 'meaning') return `It has ${clue.length} letters${clue.meaning ? `: ${clue.meaning}` : '.'}`;
  if (clue.kind === 'letters') return `The play reads ${[...clue.pattern].join(' ')}.`;
  const where = `${clue.across ? 'across' : 'down'} from ${squareName(clue)}`;
  const cost = `${counted(clue.tiles, 'tile')} for ${counted(clue.score, 'point')}`;
  return clue.isCrossWord
    ? `It forms across another word, which goes ${where}: ${cost}.`
    : `It goes ${where}: ${cost}.`;
}
