import { LEAST_LOSS } from '../analysis/verdicts.ts';
import { bestOn, chanceLost, type DeepMove, type DeepTurn, playedOn } from './deep-turn.ts';

/** Why the best move wins more often than the one played. `quick` is the cause that the quick analysis would give. */
export const REASONS = [
  'endgame',
  'empties-bag',
  'needs-full-rack',
  'opens',
  'blocks',
  'protects-lead',
  'smaller-replies',
  'quick',
  'played-out',
] as const;
export type Reason = (typeof REASONS)[number];

/** A lead of this many points changes how a game should be played. */
const CLEAR_LEAD = 30;
/** In standard errors. It is high, as many figures and squares each have a chance to be lucky. */
const CONFIDENCE = 3;
/** How many points the replies to two moves typically differ by on the same draw. */
const REPLY_SCATTER = 20;
const LEAST_REPLY_GAP = 2;
const LEAST_SHARE_GAP = 0.05;

/** There is none where no chance was lost. */
export function reasonFor(turn: DeepTurn): Reason | null {
  if (chanceLost(turn) === 0) return null;
  if (turn.method === 'endgame') return 'endgame';
  const [best, played] = [bestOn(turn), playedOn(turn)];
  const equityGain = best.move.equity! - played.move.equity!;
  const plainly = equityGain >= LEAST_LOSS ? 'quick' : 'played-out';
  if (turn.method === 'pre-endgame') {
    const empties = ({ move }: DeepMove): boolean => move.kind === 'play' && move.tiles.length >= turn.bagSize;
    return plainly !== 'quick' && empties(played) && !empties(best) ? 'empties-bag' : plainly;
  }
  if (needsFullRack(turn, best, played)) return 'needs-full-rack';
  const replyGap = played.after!.replyScore - best.after!.replyScore;
  const isReal = replyGap >= Math.max(LEAST_REPLY_GAP, (CONFIDENCE * REPLY_SCATTER) / Math.sqrt(turn.draws));
  // Defence is the reason only where it brings a good part of the gain.
  return isReal && replyGap >= equityGain / 2 ? kindOfDefence(turn, best, played) : plainly;
}

function needsFullRack({ lead, draws }: DeepTurn, best: DeepMove, played: DeepMove): boolean {
  return (
    lead + played.move.score <= -CLEAR_LEAD &&
    best.move.score <= played.move.score &&
    isMoreOften(best.after!.fullRackShare, played.after!.fullRackShare, draws)
  );
}

function kindOfDefence({ danger, lead, draws }: DeepTurn, best: DeepMove, played: DeepMove): Reason {
  if (danger && isMoreOften(danger.afterPlayed, danger.afterBest, draws)) {
    const { afterPlayed, afterBest, afterPass } = danger;
    if (afterPass < afterPlayed / 3 && afterBest < afterPlayed / 2) return 'opens';
    if (afterBest < afterPass / 3) return 'blocks';
  }
  return lead >= CLEAR_LEAD && best.move.score < played.move.score ? 'protects-lead' : 'smaller-replies';
}

function isMoreOften(share: number, other: number, draws: number): boolean {
  const error = Math.sqrt((share * (1 - share) + other * (1 - other)) / draws);
  return share - other >= Math.max(LEAST_SHARE_GAP, CONFIDENCE * error);
}
