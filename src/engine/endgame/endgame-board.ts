import type { Position } from '../../crossword/position.ts';
import type { Lanes } from '../search/lanes.ts';
import type { MoveSlot } from '../search/move-slot.ts';
import { PlaysThrough } from '../search/plays-through.ts';
import type { SearchState } from '../search/search-state.ts';
import { EMPTY } from '../search/tile-codes.ts';
import { Hand } from './hand.ts';
import { scatter, tileKey } from './keys.ts';
import { PASS, type Play, PlayStack } from './play-stack.ts';
import { SquareSet } from './square-set.ts';

/** If both players pass in a row, nothing has changed, and they would go on passing until the game ended. */
const PASSES_TO_END = 2;
/** Sifting this many old plays takes as long as a step in finding new ones, or as appraising one. */
const PLAYS_PER_STEP = 4;
/** A longer list is grouped by the tiles needed, since few of its plays will fit what each move keeps. */
const LONG_LIST = 100;

/** A position on the line being searched. */
interface Ply {
  readonly mover: Hand;
  readonly waiter: Hand;
  /** The squares within reach of the move that led here. */
  readonly touched: SquareSet;
  passesLeft: number;
  /** Two independent hashes of the board. */
  boardKey: number;
  boardCheck: number;
  /** The same with the racks: equal for equal positions, and otherwise different but for a chance of 1 in 2^64. */
  key: number;
  check: number;
  /** The mover's plays run from `from` to `middle`. The waiter's, once they are listed, run from there to `to`. */
  from: Play;
  middle: Play;
  to: Play;
  tilesFrom: number;
  /** Where each group of the mover's plays starts, if they are grouped. */
  readonly groups: Int32Array;
  isGrouped: boolean;
}

/**
 * Both sides' plays along a line of an endgame. They are found once, at the start. After a move, a side keeps the plays
 * that are out of its reach, and only those within it are found anew.
 */
export class EndgameBoard {
  readonly state: SearchState;
  readonly lanes: Lanes;
  readonly stack = new PlayStack();
  ply: Ply;
  readonly #plies: Ply[];
  readonly #finders: readonly PlaysThrough[];
  readonly #slot: MoveSlot;
  #listed = 0;

  constructor(state: SearchState) {
    const hands = [new Hand(state, 0), new Hand(state, 1)];
    this.state = state;
    this.lanes = state.lanes;
    this.#slot = state.newSlot();
    this.#finders = hands.map(
      (hand) =>
        new PlaysThrough(state.lanes, hand.rack, (trial, first, last, kept, score) =>
          this.stack.push(trial, state.lanes.twins, first, last, score, hand.minus(hand.held, kept)),
        ),
    );
    // At the longest, a pass comes before each tile of both racks.
    this.#plies = Array.from({ length: 4 * state.lanes.ruleset.rackSize + 4 }, (_, depth) => ({
      mover: hands[depth % 2]!,
      waiter: hands[(depth + 1) % 2]!,
      touched: new SquareSet(state.lanes),
      passesLeft: 0,
      boardKey: 0,
      boardCheck: 0,
      key: 0,
      check: 0,
      from: 0,
      middle: 0,
      to: 0,
      tilesFrom: 0,
      groups: new Int32Array(1 << state.lanes.ruleset.rackSize),
      isGrouped: false,
    }));
    this.ply = this.#plies[0]!;
  }

  /** What listing plays has taken since `load`, in steps through the word graph. */
  get work(): number {
    return this.#listed / PLAYS_PER_STEP + this.#finders[0]!.steps + this.#finders[1]!.steps;
  }

  load(position: Position): void {
    const { lanes, stack } = this;
    const ply = this.#plies[0]!;
    this.state.load(position);
    this.ply = ply;
    ply.mover.load();
    ply.waiter.load();
    // One more at the start gives a pass its true value even where it is not the best move.
    const passesToEnd = 2 * position.ruleset.scorelessRounds - position.scorelessTurns;
    ply.passesLeft = Math.max(1, Math.min(PASSES_TO_END + 1, passesToEnd));
    ply.touched.clear();
    stack.end = stack.tilesEnd = ply.boardKey = ply.boardCheck = 0;
    for (const [square, twin] of lanes.twins.entries()) {
      const tile = lanes.tiles[square]!;
      if (twin <= square) continue;
      if (tile === EMPTY && lanes.isAnchor[square] === 1) ply.touched.add(square);
      if (tile === EMPTY) continue;
      ply.boardKey ^= tileKey(square, tile);
      ply.boardCheck ^= tileKey(twin, tile);
    }
    ply.middle = this.#addNewPlays(0, ply.mover);
    ply.to = this.#addNewPlays(1, ply.waiter);
    ply.isGrouped = false;
    this.#listed = this.#finders[0]!.steps = this.#finders[1]!.steps = 0;
  }

  /** What the mover gains on the other player, racks settled, if this move ends the game. */
  finalGain(move: Play): number | undefined {
    const { mover, waiter, passesLeft } = this.ply;
    if (move === PASS) return passesLeft === 1 ? waiter.points - mover.points : undefined;
    return this.stack.needs(move) === mover.held ? this.scoreOf(move) + 2 * waiter.points : undefined;
  }

  scoreOf(move: Play): number {
    return move === PASS ? 0 : this.stack.score(move);
  }

  /** The position after a move, with only its keys worked out. They may show that the move need not be played. */
  preview(move: Play): Ply {
    const { stack } = this;
    const { tiles } = stack;
    const { mover, waiter, passesLeft, boardKey, boardCheck } = this.ply;
    const next = this.#plies[this.state.depth + 1]!;
    next.passesLeft = move === PASS ? passesLeft - 1 : PASSES_TO_END;
    next.boardKey = move === PASS ? boardKey : boardKey ^ stack.key(move);
    next.boardCheck = boardCheck;
    if (move !== PASS) {
      let at = stack.tilesAt(move);
      for (let square = stack.first(move); square <= stack.last(move); square++, at++) {
        if (tiles[at] !== EMPTY) next.boardCheck ^= tileKey(Math.max(square, this.lanes.twins[square]!), tiles[at]!);
      }
    }
    next.key = next.boardKey ^ scatter((waiter.keys[waiter.held]! + next.passesLeft) | 0);
    next.check = next.boardCheck ^ mover.keys[this.#keptAfter(move)]!;
    return next;
  }

  /** Plays the move last previewed, and lists the replies. */
  play(move: Play): void {
    const { state, stack, ply: before } = this;
    const ply = this.#plies[state.depth + 1]!;
    ply.touched.clear();
    if (move !== PASS) ply.touched.addReachOf(stack.first(move), stack.last(move));
    const slot = this.slotOf(move);
    state.play(slot, before.mover.rack.letters[slot.kept]! | before.waiter.rack.letters[before.waiter.held]!);
    this.ply = ply;
    ply.from = stack.end;
    ply.tilesFrom = stack.tilesEnd;
    ply.isGrouped = false;
    stack.pushSurvivors(before.middle, before.to, ply.mover.held, ply.touched.has);
    this.#listed += before.to - before.middle;
    ply.middle = this.#addNewPlays(state.toMove, ply.mover);
  }

  /** This is needed before any move is played from here. */
  listWaiterPlays(): void {
    const { stack, ply, state } = this;
    const before = this.#plies[state.depth - 1]!;
    const count = before.middle - before.from;
    if (count < LONG_LIST) {
      stack.pushSurvivors(before.from, before.middle, ply.waiter.held, ply.touched.has);
      this.#listed += count;
    } else {
      if (!before.isGrouped) stack.group(before.from, before.middle, before.groups);
      before.isGrouped = true;
      stack.pushGroupedSurvivors(before.groups, count, ply.waiter.held, ply.touched.has);
    }
    ply.to = this.#addNewPlays(1 - state.toMove, ply.waiter);
    this.#listed += PLAYS_PER_STEP * (ply.to - ply.from);
  }

  undo(): void {
    this.stack.end = this.ply.from;
    this.stack.tilesEnd = this.ply.tilesFrom;
    this.state.undo();
    this.ply = this.#plies[this.state.depth]!;
  }

  /** A move of the mover's as the search state takes it. The next call writes over it. */
  slotOf(move: Play): MoveSlot {
    const { lanes } = this;
    const { stack } = this;
    const { tiles } = stack;
    const slot = this.#slot.setScoreless('pass', this.#keptAfter(move), 0);
    if (move === PASS) return slot;
    const offset = stack.tilesAt(move) - stack.first(move);
    const end = lanes.runEnd(stack.last(move));
    slot.kind = 'play';
    slot.score = stack.score(move);
    slot.start = lanes.runStart(stack.first(move));
    for (let square = slot.start; square <= end; square++) {
      slot.word[slot.length++] = lanes.tiles[square] === EMPTY ? tiles[offset + square]! : lanes.tiles[square]!;
    }
    return slot;
  }

  /** Adds a move that need not be in the mover's list, since its words are not checked. Only at the start. */
  add({ kind, start, word, length, score, kept }: MoveSlot): Play {
    if (kind !== 'play') return PASS;
    const { lanes, stack, ply } = this;
    const trial = new Int8Array(lanes.tiles.length).fill(EMPTY);
    for (let at = 0; at < length; at++) if (lanes.tiles[start + at] === EMPTY) trial[start + at] = word[at]!;
    const isLaid = (tile: number): boolean => tile !== EMPTY;
    const needs = ply.mover.minus(ply.mover.held, kept);
    stack.push(trial, lanes.twins, trial.findIndex(isLaid), trial.findLastIndex(isLaid), score, needs);
    return stack.end - 1;
  }

  #keptAfter(move: Play): number {
    const { mover } = this.ply;
    return move === PASS ? mover.held : mover.minus(mover.held, this.stack.needs(move));
  }

  /** Adds a side's plays that cover a square just touched, and gives the end of its list. */
  #addNewPlays(side: number, { held }: Hand): Play {
    const { has, squares, count } = this.ply.touched;
    for (let index = 0; index < count; index++) this.#finders[side]!.find(squares[index]!, held, has);
    return this.stack.end;
  }
}
