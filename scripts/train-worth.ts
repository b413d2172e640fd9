import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/flags.ts';
import { standard } from '../src/crossword/ruleset.ts';
import { alphabetOf } from '../src/crossword/tiles.ts';
import { type Tally, tallyGames } from '../src/engine/coach/measure-worth.ts';
import {
  formatWorth,
  type LetterWeights,
  LONGEST_VALUED,
  smoothedWorth,
  worthByLetters,
} from '../src/engine/coach/worth.ts';
import { loadLexicon } from '../src/node/load-lexicon.ts';
import { packagePath } from '../src/node/package-path.ts';
import { fitLetters } from './worth/fit-letters.ts';

const { games, out } = new Command('train-worth')
  .description('Learn what each shipped word is worth, in points a game, by self-play')
  .option('--games <n>', 'games at each stage; the same number gives the same table', wholeNumber(10, 1_000_000), 2200)
  .option('--out <file>', 'the module to write', packagePath('src/engine/coach/standard-worth.ts'))
  .parse()
  .opts<{ games: number; out: string }>();

const lexicon = loadLexicon();
const tallies = tallyGames(lexicon, (played) => {
  if (played % 500 === 0) console.error(`${played} of ${games} games`);
  return played < games;
});

function fitEachLength(tally: Tally): LetterWeights[] {
  return Array.from({ length: LONGEST_VALUED - 1 }, (_, index) =>
    fitLetters(lexicon.matching('?'.repeat(index + 2)), alphabetOf(standard), tally),
  );
}

const weights = { novice: fitEachLength(tallies.novice), club: fitEachLength(tallies.club) };
const table = smoothedWorth(lexicon.words(), tallies, (word) => worthByLetters(word, weights));
const rounded = (_key: string, value: unknown): unknown => (typeof value === 'number' ? +value.toPrecision(3) : value);

writeFileSync(
  out,
  `// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: fitted numbers may resemble anything
// Written by \`npx tsx scripts/train-worth.ts --games ${games}\`, then formatted.

export const LETTER_WEIGHTS = ${JSON.stringify(weights, rounded)};

export const MEASURED_WORTH = \`
${formatWorth(table).replace(/(.{1,120})(?: |$)/g, '$1\n')}\`;
`,
);
