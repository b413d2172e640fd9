import type { Board } from '../../crossword/board.ts';
import type { Ruleset } from '../../crossword/ruleset.ts';
import type { WordGraph } from '../../lexicon/word-graph.ts';
import { AllPlays } from './all-plays.ts';
import { BestPlays } from './best-plays.ts';
import type { FoundPlay } from './found-play.ts';
import { Lanes } from './lanes.ts';
import { Rack } from './rack.ts';
import { TileLister } from './read-play.ts';
import { Shortlist } from './shortlist.ts';

const searchers = new WeakMap<WordGraph, WeakMap<Ruleset, Searcher>>();

/** The working memory for one ruleset and word list. Every use begins with `load`, so it is safe to share. */
export class Searcher {
  readonly lanes: Lanes;
  readonly rack: Rack;
  readonly lister: TileLister;
  readonly #allPlays: AllPlays;
  #bestPlays: BestPlays | undefined;

  static for(ruleset: Ruleset, graph: WordGraph): Searcher {
    const byRuleset = remember(searchers, graph, () => new WeakMap());
    return remember(byRuleset, ruleset, () => new Searcher(ruleset, graph));
  }

  private constructor(ruleset: Ruleset, graph: WordGraph) {
    this.lanes = new Lanes(ruleset, graph);
    this.rack = new Rack(this.lanes.codes, ruleset.rackSize);
    this.lister = new TileLister(this.lanes);
    this.#allPlays = new AllPlays(this.lanes, this.rack);
  }

  load(board: Board, rack: string): void {
    this.lanes.load(board);
    this.rack.load(rack);
  }

  /** In no order. */
  all(): FoundPlay[] {
    // Where a word may go anywhere there are no anchors to grow from, but spans work as ever.
    return this.lanes.ruleset.placement === 'anywhere' ? this.best(Infinity) : this.#allPlays.onBoard();
  }

  /** `accepts` may be slow, and seldom refuses the very best, so it is first asked about those alone. */
  best(count: number, accepts?: (play: FoundPlay) => boolean): FoundPlay[] {
    const best = this.#shortlist(count);
    return !accepts || best.every(accepts) ? best : this.#shortlist(count, accepts);
  }

  #shortlist(count: number, accepts?: (play: FoundPlay) => boolean): FoundPlay[] {
    const shortlist = new Shortlist(this.lanes.codes, this.rack, count, accepts);
    this.#bestPlays ??= new BestPlays(this.lanes, this.rack);
    this.#bestPlays.offerTo(shortlist);
    return shortlist.best();
  }
}

function remember<Key extends object, Value>(cache: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key)!;
}
