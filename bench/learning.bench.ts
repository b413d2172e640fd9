import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { loadLexicon } from '../src/node/load-lexicon.ts';
import { modelLearners } from './learning/learners.ts';
import { measureLearner, type Outcome } from './learning/measure.ts';
import { percentile, printTable } from './report.ts';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1200' },
    /** Names with commas between. */
    only: { type: 'string' },
    threads: { type: 'string', default: '1' },
    /** Far from any seed that the coach was trained or tuned on. */
    seed: { type: 'string', default: '9000000' },
    words: { type: 'boolean', default: false },
    json: { type: 'boolean', default: false },
  },
});
const lexicon = loadLexicon();
const learners = modelLearners(lexicon);
const names = values.only?.split(',') ?? Object.keys(learners);
if (!names.every((name) => name in learners)) {
  console.error(`Choose learners from: ${Object.keys(learners).join(', ')}.`);
  process.exit(2);
}

const threads = Math.min(Number(values.threads), names.length);
const outcomes: Record<string, Outcome> = {};
const waiting = [...names];

async function measureWaiting(): Promise<void> {
  for (let name = waiting.shift(); name; name = waiting.shift()) {
    if (threads > 1) Object.assign(outcomes, await inOwnProcess(name));
    else outcomes[name] = measureLearner(learners[name]!, lexicon, Number(values.games), Number(values.seed));
  }
}

async function inOwnProcess(name: string): Promise<Record<string, Outcome>> {
  const flags = ['--only', name, '--games', values.games, '--seed', values.seed, '--json'];
  const command = [...process.execArgv, fileURLToPath(import.meta.url), ...flags];
  return JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
}

/** The mean difference between paired games, and its standard error. */
function gain(scores: readonly number[], over: readonly number[]): string {
  const gains = scores.map((score, game) => score - over[game]!);
  const mean = gains.reduce((sum, one) => sum + one, 0) / gains.length;
  const variance = gains.reduce((sum, one) => sum + (one - mean) ** 2, 0) / (gains.length - 1);
  return `${mean.toFixed(1)} ± ${Math.sqrt(variance / gains.length).toFixed(1)}`;
}

function rowOf(name: string): string[] {
  const { scores, gamesToKeep, choosingMs } = outcomes[name]!;
  return [
    `${learners[name]!.title}, ${learners[name]!.cards} cards`,
    gain(scores.kept, scores.none),
    gain(scores.printed, scores.none),
    gain(scores.kept, scores.printed),
    String(gamesToKeep),
    `${percentile(choosingMs, 0.5).toFixed(0)} ms`,
  ];
}

await Promise.all(Array.from({ length: threads }, measureWaiting));
if (values.json) {
  console.log(JSON.stringify(outcomes));
} else {
  console.log(`Points gained a game over ${values.games} paired games, ± one standard error.`);
  console.log('Choosing is the median processor time that the coach takes over a game.\n');
  printTable(
    ['Learner', 'Kept words', 'Printed list', 'Difference', 'Games to keep them', 'Choosing'],
    names.map(rowOf),
  );
  if (values.words) for (const name of names) console.log(`\n${name}: ${outcomes[name]!.words.join(' ')}`);
}
