import type { AnalysisDetails } from '../../contract/analyses.ts';
import type { AnalysedMove, AnalysedTurn } from '../../engine/analysis/analysis.ts';
import { costliest, type ReachVerdict, verdictByAllWords } from '../../engine/analysis/verdicts.ts';
import type { Words } from '../words/words-switch.tsx';

/** An analysis, and how it is being looked at. */
export interface Judging {
  readonly details: AnalysisDetails;
  /** What a turn is measured against. By known words, only points are shown. */
  readonly words: Words;
}

export function usualWords({ withinReach }: AnalysisDetails): Words {
  return withinReach.some(({ isStrong }) => !isStrong) ? 'known' : 'all';
}

/** There is none for a turn that is not judged, nor by known words for another player, whose words we do not know. */
export function verdictOf({ details, words }: Judging, turn: AnalysedTurn): ReachVerdict | undefined {
  const own = details.withinReach.flatMap(({ turns }) => turns).find(({ number }) => number === turn.number);
  if (words === 'known' || turn.equityLoss === null) return own;
  return { ...verdictByAllWords(details.review.ruleset, turn, own?.newWords), stretch: null };
}

export function verdictsOn(judging: Judging, seat: number): ReachVerdict[] {
  return judging.details.review.turns.flatMap((turn) => (turn.seat === seat && verdictOf(judging, turn)) || []);
}

/** A player's costliest turns, which are set as puzzles. */
export function keyTurnsOf(judging: Judging, seat: number): AnalysedTurn[] {
  return costliest(verdictsOn(judging, seat)).flatMap(({ number }) => judging.details.review.turns[number - 1] ?? []);
}

/** The move that solves a turn as a puzzle. */
export function answerTo(judging: Judging, turn: AnalysedTurn): AnalysedMove {
  const verdict = verdictOf(judging, turn);
  return (verdict && judging.words === 'known' ? verdict.better : turn.best[0]) ?? turn.played;
}

/** Whether naming a kept word, or the play that it comes from, would give away one of the user's puzzles. */
export function givesAway(judging: Judging, { word, turnNumber, move }: AnalysisDetails['kept'][number]): boolean {
  const named = move?.kind === 'play' ? [word, move.word.toUpperCase()] : [word];
  return judging.details.yourSeats
    .flatMap((seat) => keyTurnsOf(judging, seat))
    .some((turn) => {
      const answer = answerTo(judging, turn);
      const formed = answer.kind === 'play' ? answer.words : [];
      return turn.number === turnNumber || formed.some((one) => named.includes(one.word));
    });
}

/** Whether showing these moves of a turn would give away a puzzle: one of the user's, or of the seat looked at. */
export function spoilsPuzzle(judging: Judging, seat: number, number: number, moves: readonly AnalysedMove[]): boolean {
  const wordOf = (move: AnalysedMove): string => (move.kind === 'play' ? move.word.toUpperCase() : move.notation);
  return [seat, ...judging.details.yourSeats]
    .flatMap((one) => keyTurnsOf(judging, one))
    .some((turn) => turn.number === number || moves.map(wordOf).includes(wordOf(answerTo(judging, turn))));
}
