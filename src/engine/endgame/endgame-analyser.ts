import type { Position } from '../../crossword/position.ts';
import type { WordSource } from '../moves.ts';
import { type Analyser, type AnalyserOptions, bestFirst, isSameMove, type Outlook, type Work } from '../outlook.ts';
import { leadOf } from '../win-chance/win-chance.ts';
import { EndgameSearch } from './endgame-search.ts';
import { Transpositions } from './transpositions.ts';

/** So many nodes take about as long as a rollout. */
export const NODES_PER_ROLLOUT = 20;
const DEFAULT_COUNT = 5;

/** The endgame search, step by step. */
export class EndgameAnalyser implements Analyser {
  readonly method = 'endgame';
  readonly #search: EndgameSearch;
  readonly #lead: number;
  /** The nodes granted so far. They are spent in whole slices only. */
  #granted = 0;

  constructor(position: Position, lexicon: WordSource, options: AnalyserOptions = {}) {
    const { count = DEFAULT_COUNT } = options;
    this.#search = new EndgameSearch(position, lexicon, new Transpositions(Infinity), { ...options, count });
    this.#lead = leadOf(position);
  }

  get isSettled(): boolean {
    return this.#search.isProven;
  }

  advance({ rollouts, isTimeUp = () => false }: Work): void {
    const search = this.#search;
    const isOver = (): boolean => search.isProven || search.slice > this.#granted - search.nodes;
    this.#granted += rollouts * NODES_PER_ROLLOUT;
    search.run({ isTimeUp }, isOver);
    if (!isOver()) this.#granted = search.nodes;
  }

  outlook(): Outlook {
    const included = this.#search.included();
    const moves = [...this.#search.best(), ...included]
      .filter((move, at, all) => all.findIndex((other) => isSameMove(move, other)) === at)
      .map((move) => ({
        ...move,
        winChance: (Math.sign(this.#lead + move.equity) + 1) / 2,
        spread: move.equity,
        isIncluded: included.some((other) => isSameMove(move, other)),
      }));
    return { method: this.method, exact: this.#search.isProven, rollouts: 0, moves: bestFirst(moves) };
  }
}
