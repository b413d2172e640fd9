// biome-ignore-all lint/style/noNonNullAssertion: tables are indexed within their bounds, as in the engine
import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/flags.ts';
import { seededRandom, shuffled } from '../src/core/random.ts';
import { positionOf } from '../src/crossword/position.ts';
import { standard } from '../src/crossword/ruleset.ts';
import { withoutTiles } from '../src/crossword/tiles.ts';
import { dealGame, playOn } from '../src/engine/bots/self-play.ts';
import { type LeaveModel, ruleOfThumb } from '../src/engine/leaves/leave-model.ts';
import { bestMoves } from '../src/engine/moves.ts';
import { loadLexicon } from '../src/node/load-lexicon.ts';
import { packagePath } from '../src/node/package-path.ts';
import { LeaveFit } from './leaves/leave-fit.ts';

/** Each generation plays with the values that the one before it learned. These are their shares of the games. */
const GENERATIONS = [0.03, 0.03, 0.04, 0.1, 0.2, 0.6];
/** What remains of the older samples' weight when a generation begins. */
const FADE = 0.3;
const LARGER_LEAVES = 3;

const { games, seed, out } = new Command('train-leaves')
  .description('Learn leave values for the standard tiles by self-play with the shipped words')
  .option('--games <n>', 'games in all', wholeNumber(100, 10_000_000), 50_000)
  .option('--seed <n>', 'the same seed gives the same values', wholeNumber(0, 2 ** 32 - 1), 1)
  .option('--out <file>', 'the module to write', packagePath('src/engine/leaves/standard-leaves.ts'))
  .parse()
  .opts<{ games: number; seed: number; out: string }>();

const lexicon = loadLexicon();
const random = seededRandom(seed);
const fit = new LeaveFit(standard, 'AEIOU');

/** A leave is worth what the turn after it turns out to be worth, which includes that turn's own leave. */
function learnFromGame(leaves: LeaveModel): void {
  const kept = ['', ''];
  playOn(dealGame(standard, ['one', 'two'], random), lexicon, random, (view) => {
    if (view.bagSize === 0) return undefined;
    const best = bestMoves(positionOf(view), lexicon, { leaves })[0]!;
    if (view.turn >= kept.length) learnFromTurn(kept[view.seat!]!, view.rack, best.equity);
    kept[view.seat!] = best.leave;
    return best.move;
  });
}

/**
 * The tiles drawn came at random, so the leave plus some of them is a fair sample of that larger leave. This is how
 * the leaves that a good player avoids get their values.
 */
function learnFromTurn(leave: string, rack: string, equity: number): void {
  const drawn = [...withoutTiles(rack, leave)!];
  fit.add(leave, equity, 1);
  for (let sample = 0; sample < LARGER_LEAVES && drawn.length > 1; sample++) {
    const some = shuffled(drawn, random).slice(0, 1 + random(drawn.length - 1));
    fit.add(leave + some.join(''), equity, 1 / LARGER_LEAVES);
  }
}

let model = ruleOfThumb(standard);
for (const [generation, share] of GENERATIONS.entries()) {
  fit.fade(FADE);
  for (let game = 0; game < games * share; game++) learnFromGame(model);
  model = fit.model();
  const singles = [...'?SZEUVQ'].map((tile) => `${tile} ${model.singles[model.tiles.indexOf(tile)]! / 100}`);
  console.error(`Generation ${generation + 1} of ${GENERATIONS.length}: ${singles.join(', ')}`);
}

writeFileSync(
  out,
  `import type { LeaveModel } from './leave-model.ts';

// Written by \`npx tsx scripts/train-leaves.ts --games ${games} --seed ${seed}\`, then formatted.
export const standardLeaves: LeaveModel = ${JSON.stringify(model)};
`,
);
