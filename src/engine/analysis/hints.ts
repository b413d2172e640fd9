import { unwrap } from '../../core/refusal.ts';
import { type Play, scorePlay } from '../../crossword/placement.ts';
import type { Position } from '../../crossword/position.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { bestPlays } from '../moves.ts';

const HINTS_GIVEN = 5;
/** A good word often fits in many places, and only its best is hinted. */
const PLAYS_CONSIDERED = { connected: 60, anywhere: 600 };

/** The best few, each another word, with nothing unsavoury in them. */
export function playsToHint(position: Position, lexicon: Lexicon, isKnown?: (word: string) => boolean): Play[] {
  const { ruleset, board } = position;
  const allowsWord = (word: string): boolean => (isKnown?.(word) ?? true) && !lexicon.isOffensive(word);
  const found = bestPlays(position, lexicon, { count: PLAYS_CONSIDERED[ruleset.placement], allowsWord });
  // A hint is played by its tiles, which name their whole run. Under classic rules that can be more than the word.
  const plays = found.flatMap(({ move, tiles }) => {
    const play = unwrap(scorePlay(ruleset, board, { tiles }));
    return play.word === move.word && play.words.every(({ word }) => lexicon.isWholesome(word)) ? play : [];
  });
  const spellings = plays.map(({ word }) => word.toUpperCase());
  return plays.filter((_, at) => spellings.indexOf(spellings[at]!) === at).slice(0, HINTS_GIVEN);
}
