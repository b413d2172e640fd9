import { refusalError, type WordkeepError } from '../core/refusal.ts';
import type { Position } from '../crossword/position.ts';
import { isEndgame, solveEndgame } from './endgame/solve-endgame.ts';
import type { WordSource } from './moves.ts';
import {
  type Analyser,
  type AnalyserOptions,
  bestFirst,
  isSameMove,
  type MoveOutlook,
  type Outlook,
  rankMove,
  type Work,
} from './outlook.ts';
import { Simulation } from './simulation/simulation.ts';
import { leadOf } from './win-chance/win-chance.ts';

/** Starts to rank the moves of a position by the chance of winning, by the method that fits the bag. */
export function analysePosition(position: Position, lexicon: WordSource, options: AnalyserOptions = {}): Analyser {
  const obstacle = obstacleTo(position);
  if (obstacle) throw obstacle;
  return isEndgame(position) ? new Endgame(position, lexicon, options) : new Simulation(position, lexicon, options);
}

/** Why a position cannot be analysed, if it cannot. */
export function obstacleTo({ ruleset, racks, rack, unseen, bagSize }: Position): WordkeepError | undefined {
  if (!ruleset.settlesRacks || ruleset.placement !== 'connected') {
    return refusalError('cannot-analyse/rules', { rules: ruleset.name });
  }
  if (racks.length !== 2) return refusalError('cannot-analyse/players', { count: racks.length });
  const due = Math.min(ruleset.rackSize, rack.length + unseen.length - ruleset.rackSize);
  if (rack.length < due) return refusalError('cannot-analyse/rack', { count: rack.length, due });
  return bagSize === 0 && (rack === '' || unseen === '') ? refusalError('cannot-analyse/over') : undefined;
}

const NODES_PER_ROLLOUT = 10;
const ENDGAME_MOVES = 5;

/** Searches afresh whenever the work granted has doubled. */
class Endgame implements Analyser {
  readonly method = 'endgame';
  readonly #solve: (maxNodes: number, isTimeUp?: () => boolean) => Outlook;
  #outlook: Outlook;
  #granted = 0;
  #searched = 0;

  constructor(position: Position, lexicon: WordSource, options: AnalyserOptions) {
    const { count = ENDGAME_MOVES, include = [], allowsWord } = options;
    const included = include.map((move) => rankMove(position, move));
    this.#solve = (maxNodes, isTimeUp = () => false) => {
      const solved = (included.length > 0 ? included : [undefined]).map((given) =>
        solveEndgame(position, lexicon, { count, allowsWord, maxNodes, isTimeUp, compare: given?.move }),
      );
      const found = solved[0]!.moves.filter((move) => !included.some((given) => isSameMove(given, move)));
      const given = included.map((move, at) => ({ ...move, equity: solved[at]!.compared ?? move.equity }));
      const moves = [...found, ...given].map(
        (move): MoveOutlook => ({
          ...move,
          winChance: (Math.sign(leadOf(position) + move.equity) + 1) / 2,
          spread: move.equity,
          isIncluded: given.includes(move),
        }),
      );
      return { method: this.method, exact: solved.every(({ exact }) => exact), rollouts: 0, moves: bestFirst(moves) };
    };
    this.#outlook = this.#solve(0);
  }

  get isSettled(): boolean {
    return this.#outlook.exact;
  }

  advance({ rollouts, isTimeUp }: Work): void {
    this.#granted += rollouts * NODES_PER_ROLLOUT;
    if (this.isSettled || this.#granted < 2 * this.#searched) return;
    this.#searched = this.#granted;
    this.#outlook = this.#solve(this.#granted, isTimeUp);
  }

  outlook(): Outlook {
    return this.#outlook;
  }
}
