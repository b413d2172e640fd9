// biome-ignore-all lint/style/noNonNullAssertion: tables are indexed within their bounds, as in the engine
import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/flags.ts';
import { seededRandom } from '../src/core/random.ts';
import { positionOf } from '../src/crossword/position.ts';
import { standard } from '../src/crossword/ruleset.ts';
import { fullBag } from '../src/crossword/tiles.ts';
import { dealGame, playOn } from '../src/engine/bots/self-play.ts';
import { bestMoves } from '../src/engine/moves.ts';
import { leadOf } from '../src/engine/win-chance/win-chance.ts';
import { loadLexicon } from '../src/node/load-lexicon.ts';
import { packagePath } from '../src/node/package-path.ts';

const FULL_BAG = fullBag(standard).length - 2 * standard.rackSize;
/** Fits a logistic curve to a bell of this deviation, to within 0.01 everywhere. */
const SCALE_PER_DEVIATION = 1 / 1.7;

const { games, seed, out } = new Command('train-win-chance')
  .description('Learn how far a lead swings before the end, by self-play with the standard tiles and the shipped words')
  .option('--games <n>', 'games to play', wholeNumber(1000, 10_000_000), 20_000)
  .option('--seed <n>', 'the same seed gives the same table', wholeNumber(0, 2 ** 32 - 1), 1)
  .option('--out <file>', 'the module to write', packagePath('src/engine/win-chance/standard-swings.ts'))
  .parse()
  .opts<{ games: number; seed: number; out: string }>();

const lexicon = loadLexicon();
const random = seededRandom(seed);
/** By the tiles in the bag: what the player to move went on to gain on the other. */
const swings = Array.from({ length: FULL_BAG + 1 }, (): number[] => []);

/** A lead counts the worth of the tiles that each player last kept, as it does at the end of a rollout. */
function learnFromGame(): void {
  const kept = [0, 0];
  const turns: { seat: number; bagSize: number; lead: number }[] = [];
  const { players } = playOn(dealGame(standard, ['one', 'two'], random), lexicon, random, (view) => {
    const [seat, position] = [view.seat!, positionOf(view)];
    const best = bestMoves(position, lexicon)[0]!;
    if (turns.at(-1)?.bagSize !== 0) {
      turns.push({ seat, bagSize: view.bagSize, lead: leadOf(position) + kept[seat]! - kept[1 - seat]! });
    }
    kept[seat] = best.equity - best.score;
    return best.move;
  });
  for (const { seat, bagSize, lead } of turns) {
    swings[bagSize]!.push(players[seat]!.score - players[1 - seat]!.score - lead);
  }
}

/** Rows borrow from their neighbours, the more so the fuller the bag. Near the end, each tile makes a difference. */
function rowFor(bagSize: number): [edge: number, scale: number] {
  const width = 0.3 + bagSize / 12;
  let [count, sum, squares] = [0, 0, 0];
  for (const [other, samples] of swings.entries()) {
    const weight = Math.exp(-(((other - bagSize) / width) ** 2) / 2);
    for (const swing of samples) {
      count += weight;
      sum += weight * swing;
      squares += weight * swing ** 2;
    }
  }
  const mean = sum / count;
  const scale = Math.sqrt(squares / count - mean ** 2) * SCALE_PER_DEVIATION;
  return [Number(mean.toFixed(1)), Number(scale.toFixed(1))];
}

for (let game = 0; game < games; game++) learnFromGame();

writeFileSync(
  out,
  `// Written by \`npx tsx scripts/train-win-chance.ts --games ${games} --seed ${seed}\`, then formatted.

/** By the tiles in the bag: the points that having the turn is worth, and the scale of the swing still to come. */
export const SWINGS: readonly (readonly [edge: number, scale: number])[] = ${JSON.stringify(swings.map((_, bagSize) => rowFor(bagSize)))};
`,
);
