import { parseArgs } from 'node:util';
import { type Random, seededRandom, shuffled } from '../src/core/random.ts';
import { unwrap } from '../src/core/refusal.ts';
import { joinGame, type Move, playMove, startGame } from '../src/crossword/actions.ts';
import { type Game, newGame } from '../src/crossword/game.ts';
import { scorePlay } from '../src/crossword/placement.ts';
import { positionOf } from '../src/crossword/position.ts';
import { standard } from '../src/crossword/ruleset.ts';
import { drawAtRandom, drawInOrder } from '../src/crossword/tiles.ts';
import { viewGame } from '../src/crossword/view.ts';
import { chooseMove } from '../src/engine/bots/choose-move.ts';
import { dealGame } from '../src/engine/bots/self-play.ts';
import { allPlays } from '../src/engine/moves.ts';
import { bestWordPlay } from '../src/engine/practice/arrange-draw.ts';
import { type PracticeRecord, setupsFor, wantedWords, withPlay } from '../src/engine/practice/practice-record.ts';
import { arrangeDeal, arrangeTurn, wishesOf } from '../src/engine/practice/practice-turn.ts';
import { COMMONNESS } from '../src/lexicon/commonness.ts';
import { loadLexicon } from '../src/node/load-lexicon.ts';
import { percentile, printTable } from './report.ts';

const { values } = parseArgs({ options: { games: { type: 'string', default: '20' } } });
const lexicon = loadLexicon();
const level = 'casual';
const FINDS_IN_TEN = 7;

const unusual = lexicon.words().filter((word) => word.length <= 7 && lexicon.commonness(word) < COMMONNESS.everyday);
const twos = unusual.filter((word) => word.length === 2);
const heavy = unusual.filter((word) => word.length <= 4 && /[JQXZ]/.test(word));
const sevens = lexicon.words(COMMONNESS.familiar).filter((word) => word.length === 7);
const middling = unusual.filter((word) => word.length === 5 || word.length === 6);
const some = (words: readonly string[], count: number, random: Random) => shuffled(words, random).slice(0, count);

/** What a newcomer keeps: two-letter words, and words for J, Q, X and Z. */
const short = (count: number, random: Random) =>
  shuffled([...some(twos, Math.ceil(count / 2), random), ...some(heavy, Math.floor(count / 2), random)], random);

const LISTS: Record<string, (random: Random) => string[]> = {
  '5 short words': (random) => short(5, random),
  '20 short words': (random) => short(20, random),
  '20 seven-letter words': (random) => some(sevens, 20, random),
  '40 of all lengths': (random) =>
    shuffled([...short(20, random), ...some(middling, 10, random), ...some(sevens, 10, random)], random),
};

/** Only turns with a word still to find are counted. */
interface Tally {
  turns: number;
  playable: number;
  worthPlaying: number;
  found: number;
  cpuMs: number[];
}

/** Looks through every legal play, and so owes nothing to the code that arranges the draws. */
function isPlayable(game: Game, words: readonly string[]): boolean {
  const { knows } = wishesOf({ level, words, lexicon });
  return allPlays(positionOf(viewGame(game, 0)), lexicon).some(({ tiles }) => {
    const formed = unwrap(scorePlay(standard, game.board, { tiles })).words.map(({ word }) => word);
    return formed.some((word) => words.includes(word)) && formed.every(knows);
  });
}

function playGame(words: readonly string[], isPractice: boolean, random: Random, tally: Tally): void {
  let record: PracticeRecord = { cards: words.map((word) => ({ cardId: word, word, answers: [word] })), setups: [] };
  let game = dealGame(standard, ['player', 'bot'], random);
  if (isPractice) {
    const { tiles, setUp } = arrangeDeal(standard, { level, words, lexicon, random });
    const draw = drawInOrder(tiles);
    const seated = ['player', 'bot'].reduce((now, name) => unwrap(joinGame(now, name, draw)), newGame(game.setup));
    game = unwrap(startGame(seated));
    record = { ...record, setups: setupsFor(0, setUp) };
  }
  while (game.toMove !== null) {
    const { toMove: seat, turn } = game;
    let move: Move = chooseMove(level, viewGame(game, seat), lexicon, random);
    const unfound = record.cards.filter(({ found }) => !found).map(({ word }) => word);
    if (seat === 0 && unfound.length > 0) {
      const worth = bestWordPlay(positionOf(viewGame(game, 0)), wishesOf({ level, words: unfound, lexicon }), lexicon);
      tally.turns++;
      tally.playable += Number(isPlayable(game, unfound));
      tally.worthPlaying += Number(worth !== undefined);
      if (worth && random(10) < FINDS_IN_TEN) move = { kind: 'play', tiles: worth.play.tiles };
      if (move.kind === 'play') record = withPlay(record, turn, unwrap(scorePlay(standard, game.board, move)));
    }
    if (!isPractice) {
      game = unwrap(playMove(game, { ...move, seat, turn }, { draw: drawAtRandom(random), lexicon }));
      continue;
    }
    const before = process.cpuUsage();
    const practising = { level, words: wantedWords(record, turn + 2), lexicon, random } as const;
    const arranged = arrangeTurn(game, { ...move, seat, turn }, practising);
    const { user, system } = process.cpuUsage(before);
    tally.cpuMs.push((user + system) / 1000);
    game = arranged.game;
    record = { ...record, setups: [...record.setups, ...setupsFor(turn + 2, arranged.setUp)] };
  }
  tally.found += record.cards.filter(({ found }) => found).length;
}

const games = Number(values.games);
const rows = Object.entries(LISTS).flatMap(([name, choose]) =>
  [true, false].map((isPractice) => {
    const tally: Tally = { turns: 0, playable: 0, worthPlaying: 0, found: 0, cpuMs: [] };
    for (let seed = 1; seed <= games; seed++)
      playGame(choose(seededRandom(seed)), isPractice, seededRandom(-seed), tally);
    const share = (turns: number): string => `${((100 * turns) / tally.turns).toFixed(0)}%`;
    const cpu = isPractice ? [0.5, 0.99].map((at) => percentile(tally.cpuMs, at).toFixed(0)).join(' / ') : '';
    const kind = isPractice ? 'practice' : 'ordinary';
    return [name, kind, share(tally.playable), share(tally.worthPlaying), (tally.found / games).toFixed(1), cpu];
  }),
);

console.log(
  `${games} games a row against the casual bot. The player plays like it, but finds a due word that is worth`,
);
console.log(`playing ${FINDS_IN_TEN} times in 10. Shares are of the turns on which a word was still to be found.\n`);
printTable(['Due', 'Game', 'Playable', 'Worth playing', 'Found a game', 'CPU ms a turn, median / 99%'], rows);
