import { refusalError, unwrap } from '../../core/refusal.ts';
import type { Move } from '../../crossword/actions.ts';
import type { Position } from '../../crossword/position.ts';
import { weighMove } from '../equity.ts';
import { checkCount, type RankedMove, rankedPlays, type SearchOptions, searcherAt, type WordSource } from '../moves.ts';
import { compareFound, type FoundPlay } from '../search/found-play.ts';
import { formsOnly } from '../search/read-play.ts';
import type { Searcher } from '../search/searcher.ts';
import { EndgameBoard } from './endgame-board.ts';
import { type Budget, Negamax, UNBOUNDED } from './negamax.ts';

const DEFAULT_MAX_NODES = 50_000;

export interface EndgameOptions extends Budget, Pick<SearchOptions, 'count' | 'allowsWord'> {
  /** A play or pass to value at the same depth as the best moves. Its words are not checked. */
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

interface Valued {
  readonly move: FoundPlay | null;
  readonly value: number;
}

/** Whether the mover can know everything: two players are left, the bag is empty, and so the unseen tiles are a rack. */
export function isEndgame({ ruleset, racks, rack, unseen, bagSize }: Position): boolean {
  const isRace = ruleset.settlesRacks && ruleset.placement === 'connected';
  return (
    isRace && racks.length === 2 && bagSize === 0 && rack !== '' && unseen !== '' && unseen.length <= ruleset.rackSize
  );
}

/** Searches one move deeper at a time, until the result is certain or the budget is spent. */
export function solveEndgame(position: Position, lexicon: WordSource, options: EndgameOptions = {}): EndgameResult {
  if (!isEndgame(position)) {
    throw refusalError('not-an-endgame');
  }
  const { count = 1, allowsWord = () => true, compare, maxNodes = DEFAULT_MAX_NODES, isTimeUp } = options;
  checkCount(count);
  const searcher = searcherAt(position, lexicon);
  const board = new EndgameBoard(searcher.lanes, position);
  const search = new Negamax(board, maxNodes, isTimeUp);
  const isAllowed = (move: FoundPlay | null): boolean => !move || formsOnly(searcher.lanes, move, allowsWord);
  const toCompare = compare && asFound(searcher, position, compare);

  let order = [...searcher.all().sort(compareFound), null];
  let [best, compared, exact]: [Valued[], number | undefined, boolean] = [[], undefined, false];
  for (let depth = 1; !exact && !search.isSpent; depth++) {
    const given = toCompare === undefined ? undefined : search.valueOfMove(toCompare, depth, -UNBOUNDED, UNBOUNDED);
    const isGivenProven = toCompare === undefined || search.isProven;
    const round = searchRoot(search, order, depth, count, isAllowed);
    // A round that was cut short still counts once it has revisited the best moves of the one before.
    if (round.best.length < best.length) break;
    [best, compared, exact] = [round.best, given, round.isProven && isGivenProven];
    order = round.order;
  }

  const moves = best.map(({ move, value }): RankedMove => {
    if (move) return { ...rankedPlays(searcher, position.rack, [move])[0]!, equity: value };
    return { move: { kind: 'pass' }, tiles: [], score: 0, leave: position.rack, equity: value };
  });
  return { moves: [moves[0]!, ...moves.slice(1)], compared, exact, nodes: search.nodes };
}

/** Values the best `count` moves exactly, and of the others shows only that they are no better. */
function searchRoot(
  search: Negamax,
  order: readonly (FoundPlay | null)[],
  depth: number,
  count: number,
  isAllowed: (move: FoundPlay | null) => boolean,
): { best: Valued[]; order: (FoundPlay | null)[]; isProven: boolean } {
  const best: Valued[] = [];
  const seen: Valued[] = [];
  let isProven = true;
  for (const move of order) {
    const alpha = best[count - 1]?.value ?? -UNBOUNDED;
    const value = search.valueOfMove(move, depth, alpha, UNBOUNDED);
    if (search.isSpent) break;
    if (value > alpha && !isAllowed(move)) continue;
    isProven &&= search.isProven;
    seen.push({ move, value });
    if (value > alpha) best.splice(best.findLastIndex((other) => other.value >= value) + 1, 0, { move, value });
  }
  const nextOrder = seen.sort((a, b) => b.value - a.value).map(({ move }) => move);
  return { best: best.slice(0, count), order: nextOrder, isProven: isProven && !search.isSpent };
}

function asFound({ lanes }: Searcher, position: Position, move: Move): FoundPlay | null {
  const { play, kept, equity } = unwrap(weighMove(position, move));
  if (!play) return null;
  return { start: lanes.squareAt(play.x, play.y, play.across), word: play.word, score: play.score, kept, equity };
}
