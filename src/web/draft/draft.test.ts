import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { emptyBoard, letterAt, rackTilesOf, squareName, withTiles } from '../../crossword/board.ts';
import { standard } from '../../crossword/ruleset.ts';
import { sortTiles, withoutTiles } from '../../crossword/tiles.ts';
import {
  backspace,
  type Draft,
  follow,
  lay,
  nameBlank,
  newDraft,
  pickSquare,
  pickTile,
  put,
  recall,
  reorder,
  shuffle,
  takeBack,
  typeLetter,
} from './draft.ts';

const EMPTY = emptyBoard(standard);
const H8 = { x: 7, y: 7 };
const I8 = { x: 8, y: 7 };
const RACK = '?AACETZ';
const [BLANK, A, SECOND_A, C, , T, Z] = [0, 1, 2, 3, 4, 5, 6];

const fresh = (board = EMPTY) => newDraft(board, RACK);
const order = (draft: Draft) => draft.order.map(({ tile }) => tile).join('');
const lying = (draft: Draft) => draft.trial.map((tile) => `${tile.letter} ${squareName(tile)}`);
const type = (draft: Draft, text: string) =>
  [...text].reduce((now, letter) => (now.cursor ? typeLetter(now, letter, now.cursor) : now), draft);

describe('putting tiles down', () => {
  test('a tile and then a square', () => {
    const draft = pickSquare(pickTile(fresh(), C), H8);
    expect(lying(draft)).toEqual(['C H8']);
    expect(pickTile(draft, A)).toMatchObject({ held: A, trial: draft.trial });
  });

  test('a square and then tiles, downwards if the square is chosen twice', () => {
    const pointed = pickSquare(pickSquare(fresh(), H8), H8);
    expect(lying([C, A, T].reduce(pickTile, pointed))).toEqual(['C H8', 'A H9', 'T H10']);
  });

  test('typing steps over played tiles, and Backspace steps back', () => {
    const draft = type(pickSquare(fresh(withTiles(EMPTY, [{ ...I8, letter: 'O' }])), H8), 'CT');
    expect(lying(draft)).toEqual(['C H8', 'T J8']);
    expect(backspace(backspace(draft))).toMatchObject({ trial: [], cursor: H8 });
  });

  test('typing takes a blank only for a letter that the rack lacks, and stops at the edge', () => {
    expect(lying(type(pickSquare(fresh(), H8), 'AAAQ'))).toEqual(['A H8', 'A I8', 'a J8']);
    expect(lying(type(pickSquare(fresh(), { x: 13, y: 0 }), 'CAT'))).toEqual(['C N1', 'A O1']);
  });

  test('a blank keeps its letter across the board, and is a blank again on the rack', () => {
    const named = nameBlank(put(fresh(), BLANK, H8), BLANK, 'Q');
    expect(lying(put(named, BLANK, I8))).toEqual(['q I8']);
    expect(lying(put(takeBack(named, BLANK), BLANK, I8))).toEqual(['? I8']);
  });

  test('a whole play is laid only if the rack has it', () => {
    const tiles = (word: string) => [...word].map((letter, x) => ({ x, y: 0, letter }));
    expect(lying(lay(fresh(), tiles('AqA')))).toEqual(['A A1', 'q B1', 'A C1']);
    expect(lying(lay(put(fresh(), Z, H8), tiles('AQ')))).toEqual([]);
  });
});

describe('following the game', () => {
  const arranged = put(put(reorder(reorder(fresh(), Z, 0), SECOND_A, 6), C, H8), A, I8);

  test('a play on a trial tile sends them all back, in my order', () => {
    const draft = follow(arranged, withTiles(EMPTY, [{ ...I8, letter: 'O' }]), RACK);
    expect(lying(draft)).toEqual([]);
    expect(order(draft)).toBe('Z?ACETA');
  });

  test('a play elsewhere leaves them', () => {
    const draft = follow(arranged, withTiles(EMPTY, [{ x: 0, y: 0, letter: 'O' }]), RACK);
    expect(lying(draft)).toEqual(['C H8', 'A I8']);
  });

  test('after my play, the tiles I kept stay in order and the new ones come last', () => {
    expect(order(follow(arranged, withTiles(EMPTY, arranged.trial), '?ABDETZ'))).toBe('Z?ETABD');
  });
});

test('whatever the player does, no tile is lost, doubled or laid on another', () => {
  const board = withTiles(EMPTY, [{ x: 13, y: 13, letter: 'O' }]);
  const id = fc.nat(6);
  const square = fc.record({ x: fc.integer({ min: 12, max: 14 }), y: fc.integer({ min: 12, max: 14 }) });
  const action = fc.oneof(
    fc.tuple(id, square).map((args) => (draft: Draft) => put(draft, ...args)),
    fc.tuple(id, fc.integer({ min: -1, max: 8 })).map((args) => (draft: Draft) => reorder(draft, ...args)),
    fc.tuple(fc.constantFrom(...'ACQ?'), square).map((args) => (draft: Draft) => typeLetter(draft, ...args)),
    id.map((tile) => (draft: Draft) => pickTile(draft, tile)),
    square.map((at) => (draft: Draft) => pickSquare(draft, at)),
    fc.constantFrom(backspace, recall, (draft: Draft) => shuffle(draft, seededRandom(1))),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 40, size: 'max' }), (actions) => {
      const draft = actions.reduce((now, act) => act(now), fresh(board));
      expect(sortTiles(order(draft))).toBe(RACK);
      expect(withoutTiles(RACK, rackTilesOf(draft.trial))).toBeDefined();
      expect(new Set(draft.trial.map(squareName)).size).toBe(draft.trial.length);
      expect(draft.trial.filter((tile) => letterAt(board, tile))).toEqual([]);
    }),
  );
});
