import { countBits } from '../../lexicon/word-graph.ts';
import { leaveModelFor, valueLastTiles } from '../equity.ts';
import { valueLeaves } from '../leaves/leave-model.ts';
import { BestPlays } from './best-plays.ts';
import { POINT } from './found-play.ts';
import type { Lanes } from './lanes.ts';
import type { MoveSlot } from './move-slot.ts';
import { Rack } from './rack.ts';
import { checkRackSize, filterFor } from './searcher.ts';
import { Shortlist } from './shortlist.ts';

interface Turn {
  readonly lanes: Lanes;
  readonly slots: readonly Int8Array[];
  readonly held: Int32Array;
  readonly toMove: number;
  readonly bagSize: number;
  rackPoints(side: number): number;
}

/** Finds the move with the most equity for whoever is to move in a search state. */
export class BestMove {
  readonly #turn: Turn;
  readonly #rack: Rack;
  #plays: BestPlays | undefined;

  constructor(turn: Turn) {
    const { codes, ruleset } = turn.lanes;
    checkRackSize(ruleset);
    this.#turn = turn;
    this.#rack = new Rack(codes, ruleset.rackSize);
  }

  find(into: MoveSlot): MoveSlot {
    const { lanes, slots, held, toMove, bagSize } = this.#turn;
    const { ruleset } = lanes;
    const rack = this.#rack;
    const tiles = lanes.codes.rackOf(slots[toMove]!, held[toMove]!);
    rack.load(tiles);
    if (bagSize > 0) valueLeaves(leaveModelFor(ruleset), tiles, rack.worth);
    else if (ruleset.settlesRacks) {
      valueLastTiles(ruleset, tiles, rack.worth);
      rack.worth[0] = 2 * this.#turn.rackPoints(1 - toMove) * POINT;
    }
    const shortlist = new Shortlist(1);
    this.#plays ??= new BestPlays(lanes, rack, filterFor(lanes.graph));
    this.#plays.fill(shortlist);
    const [play] = shortlist.best();
    if (play) into.setPlay(play, lanes);
    else into.setScoreless('pass', rack.whole, rack.worth[rack.whole]!);
    if (ruleset.exchangeMinimum !== null && bagSize >= Math.max(1, ruleset.exchangeMinimum)) {
      for (let kept = 0; kept < rack.whole; kept++) {
        const isBetter = into.kind === 'pass' || rack.worth[kept]! > into.equity;
        if (isBetter && countBits(rack.whole ^ kept) <= bagSize) into.setScoreless('exchange', kept, rack.worth[kept]!);
      }
    }
    let kept = 0;
    for (let rest = held[toMove]!, bit = 1; rest !== 0; rest &= rest - 1, bit <<= 1) {
      if (into.kept & bit) kept |= rest & -rest;
    }
    into.kept = kept;
    return into;
  }

  leaveValue(slots: Int8Array, part: number): number {
    const { codes, ruleset } = this.#turn.lanes;
    const tiles = codes.rackOf(slots, part);
    valueLeaves(leaveModelFor(ruleset), tiles, this.#rack.worth);
    return this.#rack.worth[(1 << tiles.length) - 1]!;
  }
}
