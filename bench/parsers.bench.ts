import { WordkeepError } from '../src/core/refusal.ts';
import { longRun, TARGETS, type Target } from '../test/fuzz/targets.ts';
import { cpuTime } from './engine/cpu-time.ts';
import { printTable } from './report.ts';

// Each reader on a long run of each fragment that the fuzz tests know. Four times the text takes about four times as
// long, and sixteen if a reader starts again from every fragment.

const SHORT = 15_000;
const LONG = 4 * SHORT;

function msToRead(target: Target, index: number, length: number): number {
  const text = longRun(target, index, length);
  const micros = cpuTime(() => {
    try {
      target.run(text);
    } catch (error) {
      if (!(error instanceof WordkeepError)) throw error;
    }
  });
  return micros / 1000;
}

printTable(
  ['Reader', 'Slowest fragment', `${LONG} characters`, `${SHORT} characters`],
  Object.entries(TARGETS).map(([name, target]) => {
    const times = target.fragments.map((_, index) => msToRead(target, index, LONG));
    const slowest = times.indexOf(Math.max(...times));
    const [long, short] = [LONG, SHORT].map((length) => `${msToRead(target, slowest, length).toFixed(0)} ms`);
    return [name, JSON.stringify(target.fragments[slowest]).slice(0, 24), long!, short!];
  }),
);
