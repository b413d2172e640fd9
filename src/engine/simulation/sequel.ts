import type { Sequel } from '../outlook.ts';
import type { Rollout } from './rollouts.ts';

export const BIG_REPLY = 40;

/** Adds up what followed one move. */
export class SequelTally {
  #rollouts = 0;
  readonly #reply = { score: 0, fullRacks: 0 };
  readonly #next = { score: 0, fullRacks: 0 };
  /** By their square, as an index into the board. */
  readonly #bigReplies = new Map<number, { count: number; score: number }>();

  add({ replyScore, isReplyFull, replySquare, nextScore, isNextFull }: Rollout): void {
    this.#rollouts++;
    this.#reply.score += replyScore;
    this.#reply.fullRacks += Number(isReplyFull);
    this.#next.score += nextScore;
    this.#next.fullRacks += Number(isNextFull);
    if (replyScore < BIG_REPLY) return;
    const { count, score } = this.#bigReplies.get(replySquare) ?? { count: 0, score: 0 };
    this.#bigReplies.set(replySquare, { count: count + 1, score: score + replyScore });
  }

  sequel(boardSize: number): Sequel | undefined {
    const rollouts = this.#rollouts;
    if (rollouts === 0) return undefined;
    const [reply, next] = [this.#reply, this.#next].map(({ score, fullRacks }) => ({
      meanScore: score / rollouts,
      fullRackShare: fullRacks / rollouts,
    }));
    const [hotSpot] = [...this.#bigReplies]
      .sort(([, a], [, b]) => b.count - a.count)
      .map(([square, { count, score }]) => ({
        x: square % boardSize,
        y: Math.floor(square / boardSize),
        share: count / rollouts,
        meanScore: score / count,
      }));
    return { rollouts, reply: reply!, next: next!, hotSpot };
  }
}
