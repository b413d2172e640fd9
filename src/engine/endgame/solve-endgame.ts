import { refusalError } from '../../core/refusal.ts';
import type { Move } from '../../crossword/actions.ts';
import type { Position } from '../../crossword/position.ts';
import type { RankedMove, SearchOptions, WordSource } from '../moves.ts';
import { EndgameSearch } from './endgame-search.ts';
import type { Budget } from './negamax.ts';
import { Transpositions } from './transpositions.ts';

const DEFAULT_MAX_NODES = 50_000;

export interface EndgameOptions extends Budget, Pick<SearchOptions, 'count' | 'allowsWord'> {
  /** A play or pass to value beside the best moves. Its words are not checked. */
  readonly compare?: Move | undefined;
}

export interface EndgameResult {
  /** The best first. Each `equity` is what the mover gains on the other player by the end, racks settled. */
  readonly moves: readonly [RankedMove, ...RankedMove[]];
  /** That gain for the move given as `compare`. */
  readonly compared: number | undefined;
  /** Whether the search finished. If not, the gains are estimates. */
  readonly exact: boolean;
  readonly nodes: number;
}

/** Whether the mover can know everything: two players are left, the bag is empty, and so the unseen tiles are a rack. */
export function isEndgame({ ruleset, racks, rack, unseen, bagSize }: Position): boolean {
  const isRace = ruleset.settlesRacks && ruleset.placement === 'connected';
  return (
    isRace && racks.length === 2 && bagSize === 0 && rack !== '' && unseen !== '' && unseen.length <= ruleset.rackSize
  );
}

/** Searches until the result is certain or the budget is spent. */
export function solveEndgame(position: Position, lexicon: WordSource, options: EndgameOptions = {}): EndgameResult {
  if (!isEndgame(position)) throw refusalError('not-an-endgame');
  const { compare, maxNodes = DEFAULT_MAX_NODES } = options;
  const include = compare && [compare];
  const search = new EndgameSearch(position, lexicon, new Transpositions(maxNodes), { ...options, include });
  search.run({ ...options, maxNodes });
  const [best, ...others] = search.best().map(({ isProven: _, ...move }) => move);
  return {
    moves: [best!, ...others],
    compared: search.included()[0]?.equity,
    exact: search.isProven,
    nodes: search.nodes,
  };
}
