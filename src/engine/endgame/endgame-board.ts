import { seededRandom } from '../../core/random.ts';
import type { Position } from '../../crossword/position.ts';
import { valueLastTiles } from '../equity.ts';
import { type FoundPlay, POINT } from '../search/found-play.ts';
import type { Lanes } from '../search/lanes.ts';
import { Rack } from '../search/rack.ts';
import { BLANK, EMPTY } from '../search/tile-codes.ts';
import { PlayCache } from './play-cache.ts';

/** Puts the plays that end the game before all others. */
const WORTH_OF_GOING_OUT = 2 ** 24;
/** If both players pass in a row, nothing has changed, and they would go on passing until the game ended. */
const PASSES_TO_END = 2;

interface Side {
  readonly rack: Rack;
  readonly plays: PlayCache;
  /** The part of the rack that is still held. */
  held: number;
}

/** A two-player game with an empty bag, on which moves are tried and taken back. A move of `null` is a pass. */
export class EndgameBoard {
  readonly #lanes: Lanes;
  #mover: Side;
  #waiter: Side;
  #passesLeft: number;
  #moves = 0;
  /** The sum of the keys of the tiles played since the start. */
  #boardKey = 0;

  constructor(lanes: Lanes, { ruleset, rack, unseen, scorelessTurns }: Position) {
    const sideWith = (tiles: string): Side => {
      const held = new Rack(lanes.codes, tiles.length);
      held.load(tiles);
      valueLastTiles(ruleset, tiles, held.worth);
      held.worth[0] = WORTH_OF_GOING_OUT;
      return { rack: held, plays: new PlayCache(lanes, held), held: held.whole };
    };
    this.#lanes = lanes;
    this.#mover = sideWith(rack);
    this.#waiter = sideWith(unseen);
    // One more at the start gives a pass its true value even where it is not the best move.
    this.#passesLeft = Math.max(1, Math.min(PASSES_TO_END + 1, 2 * ruleset.scorelessRounds - scorelessTurns));
  }

  /** Equal for equal states, however they were reached; otherwise different, but for a chance of 1 in 2^48. */
  get key(): number {
    const racks = (this.#mover.held << 12) | this.#waiter.held;
    return this.#boardKey + keyOf(~((racks << 3) | (this.#passesLeft << 1) | (this.#moves & 1)));
  }

  get playsGenerated(): number {
    return this.#mover.plays.generated + this.#waiter.plays.generated;
  }

  /** The most equity first. */
  plays(): FoundPlay[] {
    return this.#mover.plays.all(this.#mover.held).sort((a, b) => b.equity - a.equity);
  }

  /** The top-scoring way out if there is one, or else the play with the most equity. */
  likeliestPlay(): FoundPlay | null {
    return this.#mover.plays.best(this.#mover.held);
  }

  /** What the mover gains on the other player, racks settled, if this move ends the game. */
  finalGain(move: FoundPlay | null): number | undefined {
    const theirs = this.#waiter.rack.points[this.#waiter.held]!;
    if (move) return move.kept === 0 ? move.score + 2 * theirs : undefined;
    return this.#passesLeft === 1 ? theirs - this.#mover.rack.points[this.#mover.held]! : undefined;
  }

  /** The equity of keeping every tile, in points. */
  guessAfterPass(): number {
    return this.#mover.rack.worth[this.#mover.held]! / POINT;
  }

  /** Makes a move, calls `look`, and takes the move back. */
  after(move: FoundPlay | null, look: () => number): number {
    const mover = this.#mover;
    const { held } = mover;
    const passesLeft = this.#passesLeft;
    const boardKey = this.#boardKey;
    const squares = move ? this.#lay(move) : [];
    mover.held = move ? move.kept : held;
    this.#passesLeft = move ? PASSES_TO_END : passesLeft - 1;
    this.#swapSides(1);
    try {
      return look();
    } finally {
      // The lanes outlive this search, so they are put right even if a caller's clock throws.
      this.#swapSides(-1);
      mover.held = held;
      this.#passesLeft = passesLeft;
      this.#boardKey = boardKey;
      for (const square of squares) this.#lanes.put(square, EMPTY);
      this.#lanes.refreshAround(squares);
    }
  }

  #lay({ start, word }: FoundPlay): number[] {
    const lanes = this.#lanes;
    const squares: number[] = [];
    for (let square = start; square < start + word.length; square++) {
      if (lanes.tiles[square] !== EMPTY) continue;
      const tile = lanes.codes.tileOf(word[square - start]!);
      lanes.put(square, tile);
      squares.push(square);
      this.#boardKey += keyOf(Math.min(square, lanes.twins[square]!) * 2 * BLANK + tile);
    }
    lanes.refreshAround(squares);
    return squares;
  }

  #swapSides(moves: number): void {
    const mover = this.#mover;
    this.#mover = this.#waiter;
    this.#waiter = mover;
    this.#moves += moves;
  }
}

/** 48 scattered bits, so that the keys of two racks' worth of tiles add up exactly in a double. */
function keyOf(fact: number): number {
  const random = seededRandom(fact);
  return random(2 ** 24) * 2 ** 24 + random(2 ** 24);
}
