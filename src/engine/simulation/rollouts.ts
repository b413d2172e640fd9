import { seededRandom, shuffled } from '../../core/random.ts';
import { boardSize, type PlacedTile, withTiles } from '../../crossword/board.ts';
import type { Position } from '../../crossword/position.ts';
import { tileValue } from '../../crossword/tiles.ts';
import { bestMoves, type RankedMove, type WordSource } from '../moves.ts';
import { leadOf, winChance } from '../win-chance/win-chance.ts';
import type { Value } from './race.ts';

/** All that rollouts depend on. It is plain data, so it can be sent to another thread. */
export interface Trial {
  readonly position: Position;
  readonly moves: readonly RankedMove[];
  readonly seed: number;
  readonly plies: number;
}

export interface Rollout extends Value {
  readonly replyScore: number;
  readonly isReplyFull: boolean;
  /** The best premium square that the reply covered, as an index into the board. */
  readonly replySquare: number;
  readonly nextScore: number;
  readonly isNextFull: boolean;
}

/** From the least to the most valuable. */
const PREMIUMS = '.dtDT';
/** Both sides play an endgame hastily here, so a narrow result is not taken as certain. In points. */
const ENDGAME_DOUBT = 5;

/** Plays moves out, each side taking the best equity. Once the bag is empty, it plays on to the end of the game. */
export class Rollouts {
  readonly #trial: Trial;
  readonly #lexicon: WordSource;

  constructor(trial: Trial, lexicon: WordSource) {
    this.#trial = trial;
    this.#lexicon = lexicon;
  }

  onDraw(draw: number, moves: readonly number[]): Map<number, Rollout> {
    const tiles = this.#tilesOf(draw);
    return new Map(moves.map((move) => [move, this.#rollOut(this.#trial.moves[move]!, tiles)]));
  }

  /** One shuffle serves several draws, turned by a rack each time, so that every tile gets its share of the racks. */
  #tilesOf(draw: number): string {
    const { position, seed } = this.#trial;
    const { unseen, ruleset } = position;
    const drawsPerShuffle = Math.max(1, Math.floor(unseen.length / ruleset.rackSize));
    const shuffle = Math.floor(draw / drawsPerShuffle);
    const random = seededRandom(seededRandom(seededRandom(seed)(2 ** 32) + shuffle)(2 ** 32));
    const tiles = shuffled([...unseen], random).join('');
    const turn = (draw % drawsPerShuffle) * ruleset.rackSize;
    return tiles.slice(turn) + tiles.slice(0, turn);
  }

  #rollOut(first: RankedMove, tiles: string): Rollout {
    const { position, plies } = this.#trial;
    const { ruleset } = position;
    const racks = [position.rack, tiles.slice(0, ruleset.rackSize)];
    const kept = [0, 0];
    const made: RankedMove[] = [];
    let { board, scorelessTurns } = position;
    let bag = tiles.slice(ruleset.rackSize);
    let spread = 0;
    let chance: number | undefined;
    for (let ply = 0; chance === undefined; ply++) {
      const side = ply % 2;
      const sign = 1 - 2 * side;
      const now = { ...position, board, rack: racks[side]!, unseen: racks[1 - side]!, bagSize: bag.length };
      const move = ply === 0 ? first : bestMoves(now, this.#lexicon)[0]!;
      made.push(move);
      board = withTiles(board, move.tiles);
      spread += sign * move.score;
      kept[side] = move.move.kind === 'pass' ? 0 : move.equity - move.score;
      // The sides draw from opposite ends, so that what one draws does not depend on how many the other took.
      const count = Math.min(bag.length, racks[side]!.length - move.leave.length);
      racks[side] = move.leave + (side === 0 ? bag.slice(0, count) : bag.slice(bag.length - count));
      bag = side === 0 ? bag.slice(count) : bag.slice(0, bag.length - count);
      if (move.move.kind === 'exchange') {
        bag = bag.slice(0, bag.length >> 1) + move.move.tiles + bag.slice(bag.length >> 1);
      }
      scorelessTurns = move.tiles.length > 0 ? 0 : scorelessTurns + 1;
      if (racks[side] === '' || scorelessTurns >= 2 * ruleset.scorelessRounds) {
        spread += (racks[side] === '' ? 2 : 1) * (tileValue(ruleset, racks[1]!) - tileValue(ruleset, racks[0]!));
        chance = 1 / (1 + Math.exp(-(leadOf(position) + spread) / ENDGAME_DOUBT));
      } else if (ply >= plies && bag !== '') {
        spread += kept[0]! - kept[1]!;
        const theirs = winChance(-sign * (leadOf(position) + spread), bag.length);
        chance = side === 0 ? 1 - theirs : theirs;
      }
    }
    const [, reply, next] = made;
    return {
      winChance: chance,
      spread,
      replyScore: reply?.score ?? 0,
      isReplyFull: reply?.tiles.length === ruleset.rackSize,
      replySquare: this.#bestSquare(reply?.tiles ?? []),
      nextScore: next?.score ?? 0,
      isNextFull: next?.tiles.length === ruleset.rackSize,
    };
  }

  #bestSquare(tiles: readonly PlacedTile[]): number {
    const { ruleset } = this.#trial.position;
    const rank = ({ x, y }: PlacedTile): number => PREMIUMS.indexOf(ruleset.premiums[y]![x]!);
    const [best] = tiles.toSorted((a, b) => rank(b) - rank(a));
    return best ? best.y * boardSize(ruleset) + best.x : 0;
  }
}
