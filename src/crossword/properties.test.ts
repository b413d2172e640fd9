import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withBag } from '../../test/support/crossword-games.ts';
import { pick, type Random, seededRandom, shuffled } from '../core/random.ts';
import { unwrap } from '../core/refusal.ts';
import { joinGame, type Move, playMove, resignGame, startGame } from './actions.ts';
import { boardSize, letterAt, step } from './board.ts';
import { type Game, newGame } from './game.ts';
import { makeGcg } from './gcg/make.ts';
import { parseGcg } from './gcg/parse.ts';
import { replayGcg } from './gcg/replay.ts';
import { replayGame } from './replay.ts';
import { classic, type Ruleset, standard } from './ruleset.ts';
import { drawAtRandom, fullBag, sortTiles, tileOf } from './tiles.ts';
import { viewGame } from './view.ts';

const lexicon = { has: (word: string) => !word.startsWith('E') };

/** Mostly tiles from the rack near the centre, which may or may not be legal; now and then anything at all. */
function randomMove(game: Game, random: Random): Move {
  const rack = shuffled([...game.players[game.toMove!]!.rack], random).slice(0, 1 + random(7));
  if (random(200) === 0 || rack.length === 0) return { kind: 'pass' };
  if (random(100) === 0) return { kind: 'exchange', tiles: rack.join('') };
  const size = boardSize(game.setup.ruleset);
  const start = { x: random(size + 1) - random(2), y: random(size), across: random(2) === 0 };
  let word = '';
  while (rack.length > 0) {
    const tile = letterAt(game.board, step(start, start.across, word.length)) ?? rack.pop()!;
    word += random(40) === 0 ? pick([...'Z?.é'], random) : tile.replace('?', 'k');
  }
  return { kind: 'play', ...start, word };
}

function randomGame(ruleset: Ruleset, seed: number, onStep: (before: Game, after?: Game) => void = () => {}): Game {
  const random = seededRandom(seed);
  const draw = drawAtRandom(random);
  let game = newGame({ ruleset });
  for (let seats = ruleset.minPlayers + random(3); seats > 0; seats--) game = unwrap(joinGame(game, 'P: 1', draw));
  game = unwrap(startGame(game));
  while (game.status === 'playing') {
    const seat = random(20) === 0 ? random(5) : game.toMove!;
    const turn = random(20) === 0 ? random(50) : game.turn;
    const result =
      random(3000) === 0
        ? resignGame(game, seat)
        : playMove(frozen(game), { ...randomMove(game, random), seat, turn }, { draw, lexicon });
    onStep(game, result.ok ? result.value : undefined);
    if (result.ok) game = result.value;
  }
  return game;
}

/** Any later write to the value throws, so no move, refused or not, can change a game in place. */
function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value) as object).forEach(frozen);
  return value;
}

const forSeeds = (check: (seed: number) => void) =>
  fc.assert(fc.property(fc.noShrink(fc.integer()), check), { numRuns: 20 });

describe.each([
  ['classic', classic],
  ['standard', standard],
  ['standard with a small bag', withBag(standard, '?AAAABCDDEEEFGHIIILMNNOOOPRRSSTTUZ')],
])('random %s games', (_, ruleset) => {
  test('conserve tiles, and a refused move changes nothing', () => {
    const outcomes = new Set<string>();
    forSeeds((seed) => {
      let snapshot = '';
      randomGame(ruleset, seed, (before, after) => {
        outcomes.add(after?.log.at(-1)?.kind ?? 'refused');
        if (!after) return;
        if (snapshot) expect(JSON.stringify(before)).toBe(snapshot);
        snapshot = JSON.stringify(after);
        const onBoard = [...after.board.replaceAll('.', '')].map(tileOf).join('');
        expect(sortTiles(after.bag + after.players.map(({ rack }) => rack).join('') + onBoard)).toBe(fullBag(ruleset));
      });
    });
    expect([...outcomes]).toEqual(expect.arrayContaining(['refused', 'play', 'pass']));
  });

  test('replay from stored JSON to the same state', () => {
    forSeeds((seed) => {
      const game = randomGame(ruleset, seed);
      const { setup, log } = JSON.parse(JSON.stringify(game));
      expect(unwrap(replayGame(setup, log))).toEqual(game);
    });
  });

  test('look the same to a player however the hidden tiles lie', () => {
    forSeeds((seed) => {
      randomGame(ruleset, seed, (_before, game) => {
        if (game?.status !== 'playing' || game.players.length < 2) return;
        const { rack } = game.players[1]!;
        const hidden = game.bag + rack;
        const players = game.players.with(1, { ...game.players[1]!, rack: hidden.slice(0, rack.length) });
        const log = game.log.map((event) => ('drawn' in event ? { ...event, drawn: 'X' } : event));
        const other = { ...game, players, log, bag: hidden.slice(rack.length) };
        expect(JSON.stringify(viewGame(other, 0))).toBe(JSON.stringify(viewGame(game, 0)));
      });
    });
  });
});

test.each([classic, standard])('random $name games come back from GCG with their scores', (ruleset) => {
  forSeeds((seed) => {
    const game = randomGame(ruleset, seed);
    if (game.turn === 0) return;
    const { players, turns, warnings } = unwrap(replayGcg(unwrap(parseGcg(makeGcg(game)))));
    expect(players).toEqual(game.players.map(({ name, score }) => ({ name, score })));
    expect([turns.length, warnings]).toEqual([game.turn, []]);
  });
});
