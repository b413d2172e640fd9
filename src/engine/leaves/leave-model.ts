import type { Ruleset } from '../../crossword/ruleset.ts';
import { BLANK } from '../../crossword/tiles.ts';
import { countBits } from '../../lexicon/word-graph.ts';

/**
 * What it is worth, in hundredths of a point, to keep some tiles for the next turn. The value is a sum: a term for
 * each tile, one for each pair of them, and one for the mix of vowels and consonants.
 */
export interface LeaveModel {
  /** The kinds of tile, in the order of the tables. */
  readonly tiles: string;
  readonly vowels: string;
  readonly singles: readonly number[];
  /** A triangle: `pairs[a][b]` for `b <= a`. */
  readonly pairs: readonly (readonly number[])[];
  /** By the number of vowels, then of consonants. A blank is neither. */
  readonly balance: readonly (readonly number[])[];
}

/** Sets `worth[part]` for every part of a rack, where bit `n` of a part stands for `rack[n]`. */
export function valueLeaves(model: LeaveModel, rack: string, worth: Int32Array): void {
  const kinds = [...rack].map((tile) => model.tiles.indexOf(tile));
  let vowels = 0;
  let consonants = 0;
  worth[0] = 0;
  for (const [slot, kind] of kinds.entries()) {
    const bit = 1 << slot;
    if (model.vowels.includes(rack[slot]!)) vowels |= bit;
    else if (rack[slot] !== BLANK) consonants |= bit;
    // First what this tile adds to each part of the slots before it, then the worth of that part.
    worth[bit] = model.singles[kind]!;
    for (let other = 0; other < slot; other++) {
      const pair = model.pairs[Math.max(kind, kinds[other]!)]![Math.min(kind, kinds[other]!)]!;
      for (let rest = 0; rest < 1 << other; rest++) worth[bit | (1 << other) | rest] = worth[bit | rest]! + pair;
    }
    for (let rest = 0; rest < bit; rest++) worth[bit | rest]! += worth[rest]!;
  }
  for (let part = 1; part < 1 << rack.length; part++) {
    worth[part]! += model.balance[countBits(part & vowels)]?.[countBits(part & consonants)] ?? 0;
  }
}

/** For tiles that no model was trained on: a blank is precious, and heavy or repeated tiles are in the way. */
export function ruleOfThumb(ruleset: Ruleset): LeaveModel {
  const tiles = Object.keys(ruleset.tiles).sort();
  const single = (tile: string): number =>
    tile === BLANK ? Math.max(800, ruleset.fullRackBonus * 50) : 100 - 50 * ruleset.tiles[tile]!.value;
  return {
    tiles: tiles.join(''),
    vowels: '',
    singles: tiles.map(single),
    pairs: tiles.map((_, kind) => [...new Array<number>(kind).fill(0), ruleset.fullRackBonus > 0 ? -400 : -100]),
    balance: [],
  };
}
