import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/node/package-path.ts';
import { percentile, report } from './report.ts';

const RUNS = 9;
const cli = packagePath('dist/cli/main.js');
const cache = mkdtempSync(join(tmpdir(), 'wordkeep-bench-'));

/** The median time from starting a process to its exit. */
function time(args: string[], { emptyCache = false } = {}): string {
  const samples = Array.from({ length: RUNS }, () => {
    if (emptyCache) rmSync(cache, { recursive: true, force: true });
    const start = performance.now();
    execFileSync(process.execPath, args, { env: { ...process.env, WORDKEEP_CACHE: cache } });
    return performance.now() - start;
  });
  return `${percentile(samples, 0.5).toFixed(0)} ms`;
}

try {
  const baseline = `${time(['-e', '0'])} (Node alone)`;
  const search = [cli, 'words', '--anagram', 'retain?'];
  report([
    {
      measure: '`lookup` of three words, first run',
      result: time([cli, 'lookup', 'qi', 'geese', 'zzz'], { emptyCache: true }),
      baseline,
      target: '500 ms',
    },
    {
      measure: '`words --anagram`, first run, which builds the graph',
      result: time(search, { emptyCache: true }),
      baseline,
    },
    { measure: '`words --anagram`, graph cached', result: time(search), baseline },
  ]);
} finally {
  rmSync(cache, { recursive: true, force: true });
}
