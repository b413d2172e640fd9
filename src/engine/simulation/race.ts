/** What a move comes to: in one rollout, or by estimate. */
export interface Value {
  readonly winChance: number;
  readonly spread: number;
}

interface Runner {
  /** What static equity makes of it. Only the differences between runners matter once there are draws. */
  readonly prior: Value;
  /** It runs to the end, however far behind. */
  readonly isKept: boolean;
}

/** The chance of winning that a point of spread counts as. It tells only in a game that is all but decided. */
export const WORTH_OF_SPREAD = 0.00002;
/** Static equity misjudges a difference between moves by about as much as the mean of this many draws does. */
const PRIOR_DRAWS = 30;
/** Now and then it is wholly wrong. Results this many standard errors from it halve its weight. */
const SURPRISE = 2;
/** How many points the results of two moves typically differ by on the same draw. */
const TYPICAL_NOISE = 25;
/** The weight, in draws, of that figure. Without it a few equal results would pass for certainty. */
const NOISE_DRAWS = 4;
const DRAWS_BEFORE_DROPPING = 6;

/**
 * Moves that are run on the same draws. Most of the luck of a draw is the same for all, so each is judged by its
 * difference from the leader, and is dropped when the chance that it is better, times the gain, is small enough.
 */
export class Race {
  draws = 0;
  /** The runners still in, by their places in the list given. */
  running: readonly number[];
  /** Whether every runner but the leader could be dropped. */
  isDecided: boolean;
  readonly #runners: readonly Runner[];
  readonly #noise: number;
  readonly #tolerance: number;
  readonly #sums: { winChance: number; spread: number }[];
  /** For each pair of runners, the sum of the squares of their differences. */
  readonly #squares: Float64Array[];
  /** Of the runners still in. `weight` is the number of draws that it is as good as. */
  readonly #estimates: (Value & { readonly weight: number })[];
  /** Who led when a runner was dropped, and by how much. */
  readonly #dropped = new Map<number, { readonly leader: number; readonly gap: Value }>();

  /** `point` is what a point is worth in this position. Like `tolerance`, it is a chance of winning. */
  constructor(runners: readonly Runner[], point: number, tolerance: number) {
    this.running = runners.map((_, runner) => runner);
    this.isDecided = runners.length === 1;
    this.#runners = runners;
    this.#noise = TYPICAL_NOISE * point;
    this.#tolerance = tolerance;
    this.#sums = runners.map(() => ({ winChance: 0, spread: 0 }));
    this.#estimates = runners.map(({ prior }) => ({ ...prior, weight: PRIOR_DRAWS }));
    this.#squares = runners.map(() => new Float64Array(runners.length));
  }

  /** Takes the results of one draw, in the order of `running`. */
  record(results: readonly Value[]): void {
    const merits = results.map(meritOf);
    for (const [at, runner] of this.running.entries()) {
      this.#sums[runner]!.winChance += results[at]!.winChance;
      this.#sums[runner]!.spread += results[at]!.spread;
      const squares = this.#squares[runner]!;
      for (const [otherAt, other] of this.running.entries()) squares[other]! += (merits[at]! - merits[otherAt]!) ** 2;
    }
    this.draws++;
    this.#blend();
    if (this.draws >= DRAWS_BEFORE_DROPPING) this.#dropStragglers();
  }

  estimate(runner: number): Value {
    const dropped = this.#dropped.get(runner);
    if (dropped) return minus(this.estimate(dropped.leader), dropped.gap);
    const { winChance, spread } = this.#estimates[runner]!;
    return { winChance, spread };
  }

  /** Draws the mean of each runner's results towards its prior. The priors are first moved to the level of the results. */
  #blend(): void {
    const { draws, running } = this;
    const means = running.map((runner) => times(this.#sums[runner]!, 1 / draws));
    const excesses = running.map((runner, at) => minus(means[at]!, this.#runners[runner]!.prior));
    const shift = {
      winChance: median(excesses.map(({ winChance }) => winChance)),
      spread: median(excesses.map(({ spread }) => spread)),
    };
    const error = this.#noise * Math.sqrt(1 / draws + 1 / PRIOR_DRAWS);
    for (const [at, runner] of running.entries()) {
      const excess = minus(excesses[at]!, shift);
      const weight = draws + PRIOR_DRAWS / (1 + (meritOf(excess) / error / SURPRISE) ** 2);
      this.#estimates[runner] = { ...minus(means[at]!, times(excess, 1 - draws / weight)), weight };
    }
  }

  #dropStragglers(): void {
    const [leader, ...rest] = this.running
      .map((runner) => ({ runner, value: this.estimate(runner) }))
      .sort((a, b) => meritOf(b.value) - meritOf(a.value));
    const stragglers = rest
      .map(({ runner, value }) => ({ runner, leader: leader!.runner, gap: minus(leader!.value, value) }))
      .filter(({ runner, leader, gap }) => expectedRegret(meritOf(gap), this.#error(runner, leader)) < this.#tolerance);
    this.isDecided = stragglers.length === rest.length;
    for (const { runner, ...dropped } of stragglers) {
      // The second stays in, so that further draws can still change the choice.
      if (runner !== rest[0]!.runner && !this.#runners[runner]!.isKept) this.#dropped.set(runner, dropped);
    }
    this.running = this.running.filter((runner) => !this.#dropped.has(runner));
  }

  /** The standard error of the estimated difference between two runners. */
  #error(a: number, b: number): number {
    const sum = meritOf(this.#sums[a]!) - meritOf(this.#sums[b]!);
    const scatter = this.#squares[a]![b]! - sum ** 2 / this.draws;
    const variance = (scatter + NOISE_DRAWS * this.#noise ** 2) / (this.draws - 1 + NOISE_DRAWS);
    return Math.sqrt(variance / Math.min(this.#estimates[a]!.weight, this.#estimates[b]!.weight));
  }
}

function meritOf({ winChance, spread }: Value): number {
  return winChance + WORTH_OF_SPREAD * spread;
}

function minus(a: Value, b: Value): Value {
  return { winChance: a.winChance - b.winChance, spread: a.spread - b.spread };
}

function times({ winChance, spread }: Value, factor: number): Value {
  return { winChance: winChance * factor, spread: spread * factor };
}

function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** What is lost, on average, by giving up a move that seems `gap` behind: the normal loss function, closely fitted. */
function expectedRegret(gap: number, error: number): number {
  const z = gap / error;
  return 0.4 * error * Math.exp(-1.25 * z - 0.34 * z * z);
}
