import { counted } from '../../core/text.ts';
import { makeCoordinates } from '../../crossword/notation.ts';
import type { Ruleset } from '../../crossword/ruleset.ts';
import type { Adjustment } from '../../crossword/transcript.ts';
import { describeWarning } from '../../crossword/warnings.ts';
import type { AnalysedMove, AnalysedTurn, Analysis, AnalysisFacts, Attempt, KeyTurnFacts } from './analysis.ts';
import { describeMoveOn, describePlayed, explainMiss, explainStretch } from './explain.ts';
import { keyTurns } from './key-turns.ts';
import { type Reach, type ReachVerdict, verdictByAllWords } from './verdicts.ts';

// The English of an analysis. It is made from the facts each time that they are shown, and never stored.

export function inWords(facts: AnalysisFacts): Analysis {
  const { ruleset, turns, warningFacts } = facts;
  const players = facts.players.map((player, seat) => ({
    ...player,
    keyTurns: keyTurns(facts, seat).map((key) => ({
      ...key,
      text: describeKeyTurn(ruleset, key, turns[key.number - 1]!),
    })),
  }));
  return { ...facts, players, warnings: warningFacts.map(describeWarning) };
}

export interface ReachInWords extends Reach {
  readonly turns: readonly (ReachVerdict & { readonly text: string })[];
}

export function reachInWords({ ruleset, turns }: AnalysisFacts, reach: Reach): ReachInWords {
  const told = reach.turns.map((verdict) => {
    const turn = turns[verdict.number - 1]!;
    const sentences = [
      describePlayed(turn),
      placed(explainMiss(ruleset, turn, verdict), verdict.better),
      placed(explainStretch(ruleset, turn, verdict), verdict.stretch?.move),
    ];
    return { ...verdict, text: sentences.filter(Boolean).join(' ') };
  });
  return { ...reach, turns: told };
}

export function titleFor(names: readonly string[]): string {
  return names.join(names.length === 2 ? ' against ' : ', ');
}

/** It does not give the best move away. */
export function describeAttempt({ verdict, equityLoss, equityGain, withinReach }: Omit<Attempt, 'text'>): string {
  const amount = (value: number): string => `${withinReach ? '' : 'about '}${points(Math.abs(value))}`;
  const [loss, gain] = [amount(withinReach?.loss ?? equityLoss), amount(withinReach?.gain ?? equityGain)];
  const left = withinReach ? `Words you know can make ${loss} more.` : `There is a move worth ${loss} more.`;
  return {
    best: withinReach ? 'You found it: as good as any play in words you know.' : 'You found it: no move is better.',
    better: `Better than in the game, by ${gain}. ${left}`,
    same: `As good as the move in the game. ${left}`,
    worse: `The move in the game was ${gain} better. ${left}`,
  }[verdict];
}

export function describeAdjustment({ reason, tiles, points }: Adjustment): string {
  return {
    'end-tiles': `${points < 0 ? 'Own tiles left' : 'Tiles left to others'}${tiles && `: ${tiles}`}`,
    challenge: 'Challenge',
    time: 'Over time',
    resigned: 'Resigned',
    other: 'Other points in the file',
  }[reason];
}

function describeKeyTurn(ruleset: Ruleset, { everydayHelps }: KeyTurnFacts, turn: AnalysedTurn): string {
  const everyday = everydayHelps && turn.everyday;
  const plainer = everyday
    ? ` With everyday words alone, ${placed(describeMoveOn(ruleset, turn, everyday), everyday)}`
    : '';
  const miss = explainMiss(ruleset, turn, verdictByAllWords(ruleset, turn));
  return `${describePlayed(turn)} ${placed(miss, turn.best[0])}${plainer}`;
}

/** These texts are read with no board to show where a play goes. */
function placed(text: string, move: AnalysedMove | null | undefined): string {
  return move?.kind === 'play' ? `${text} ${move.word.toUpperCase()} goes at ${makeCoordinates(move)}.` : text;
}

function points(equity: number): string {
  return counted(Math.round(equity), 'point');
}
