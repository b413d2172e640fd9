import { boardSize } from '../../crossword/board.ts';
import type { WordSource } from '../moves.ts';
import { type Rollout, Rollouts, type Trial } from '../simulation/rollouts.ts';
import { BIG_REPLY } from '../simulation/sequel.ts';
import type { Danger, DeepMove } from './deep-turn.ts';

/** In standard errors. It allows for three rivals each having a chance to be lucky. */
const CONFIDENCE = 2.5;
/** Fewer say nothing of their own scatter. */
const LEAST_DRAWS = 20;

type Figures = Pick<DeepMove, 'winChance' | 'spread' | 'noise' | 'after'>;

interface RunOff {
  readonly draws: number;
  /** In the order of the trial's moves. */
  readonly figures: readonly Figures[];
  readonly danger: Danger | null;
}

/**
 * Measures a few moves against the first of them, all on the same draws. The draws must not be those that chose the
 * moves, whose luck would flatter them. A pass runs too, to show what the board offered before any of them.
 */
export function runOff(trial: Trial, lexicon: WordSource, rollouts: number): RunOff {
  const moves = [...trial.moves, { kind: 'pass' } as const];
  const player = new Rollouts({ ...trial, moves }, lexicon);
  const draws = Math.max(LEAST_DRAWS, Math.floor(rollouts / moves.length));
  const byDraw = Array.from({ length: draws }, (_, draw) => player.onDraw(draw, [...moves.keys()]));
  const byMove = moves.map((_, move) => byDraw.map((results) => results.get(move)!));
  const [played, passed] = [byMove[0]!, byMove.pop()!];
  const figures = byMove.map((results) => figuresOf(results, played));
  const [top] = figures.toSorted((a, b) => b.winChance - a.winChance || b.spread - a.spread);
  const danger = dangerOf(played, byMove[figures.indexOf(top!)]!, passed, boardSize(trial.position.ruleset));
  return { draws, figures, danger };
}

function figuresOf(results: readonly Rollout[], played: readonly Rollout[]): Figures {
  const gains = results.map(({ winChance }, draw) => winChance - played[draw]!.winChance);
  const gain = mean(gains, (one) => one);
  const variance = mean(gains, (one) => (one - gain) ** 2) / (gains.length - 1);
  const meanOf = (figure: keyof Rollout): number => rounded(mean(results, (result) => Number(result[figure])));
  return {
    winChance: meanOf('winChance'),
    spread: meanOf('spread'),
    noise: rounded(CONFIDENCE * Math.sqrt(variance)),
    after: { replyScore: meanOf('replyScore'), fullRackShare: meanOf('isNextFull') },
  };
}

function dangerOf(played: Rollout[], best: Rollout[], passed: Rollout[], size: number): Danger | null {
  // A pass that ends the game shows nothing of the board.
  if (passed.every(({ replyScore }) => replyScore === 0)) return null;
  const isBig = ({ replyScore }: Rollout): boolean => replyScore >= BIG_REPLY;
  const share = (results: Rollout[], square: number): number =>
    rounded(mean(results, (result) => Number(isBig(result) && result.replySquare === square)));
  const [worst] = [...new Set(played.filter(isBig).map(({ replySquare }) => replySquare))]
    .map((square) => ({
      x: square % size,
      y: Math.floor(square / size),
      afterPlayed: share(played, square),
      afterBest: share(best, square),
      afterPass: share(passed, square),
    }))
    .filter(({ afterPlayed, afterBest }) => afterPlayed > afterBest)
    .sort((a, b) => b.afterPlayed - b.afterBest - (a.afterPlayed - a.afterBest));
  return worst ?? null;
}

function mean<Item>(items: readonly Item[], figureOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + figureOf(item), 0) / items.length;
}

function rounded(figure: number): number {
  return Math.round(figure * 1000) / 1000 + 0;
}
