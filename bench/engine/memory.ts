import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Lexicon } from '../../src/lexicon/lexicon.ts';
import { wordGraphToBytes } from '../../src/lexicon/word-graph-bytes.ts';
import { cliPath } from '../../test/support/run-cli.ts';
import type { Row } from '../report.ts';

// On Linux, `maxRSS` starts from the peak of the parent process, so the kernel's own count is read where it exists.
const REPORT_PEAK = `
  import { existsSync, readFileSync } from 'node:fs';
  process.on('exit', () => {
    const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
    console.error(/VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
  });`;

/** The peak resident memory of the whole `autoplay` process. */
export function measureMemory(lexiconFile: string | undefined): Row[] {
  const cache = mkdtempSync(join(tmpdir(), 'wordkeep-bench-'));
  const peakOf = (...args: string[]): string => {
    const hook = `--import=data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
    const env = { ...process.env, WORDKEEP_CACHE: cache };
    const { status, stderr } = spawnSync(process.execPath, [hook, ...args], { encoding: 'utf8', env });
    if (status !== 0) throw new Error(stderr);
    return `${Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024)} MB`;
  };
  const words = lexiconFile ? ['--lexicon', lexiconFile] : [];
  const autoplay = (bot: string, games: number): string =>
    peakOf(cliPath, 'autoplay', bot, bot, '--games', String(games), '--seed', '1', ...words);
  try {
    const limits = { baseline: `${peakOf('--eval', '')}, Node alone`, target: '200 MB' };
    return [
      { measure: 'Peak memory, building the word graph', result: autoplay('strong', 1), ...limits },
      { measure: 'Peak memory, 200 strong games', result: autoplay('strong', 200), ...limits },
      { measure: 'Peak memory, 10 expert games', result: autoplay('expert', 10), ...limits },
    ];
  } finally {
    rmSync(cache, { recursive: true });
  }
}

/** A browser is sent the word graph, and builds every other table from it. */
export function measureDownload({ graph }: Lexicon): Row {
  const bytes = wordGraphToBytes(graph);
  const size = ({ length }: Uint8Array): string => `${(length / 2 ** 20).toFixed(1)} MB`;
  const result = `${size(bytes)}; ${size(gzipSync(bytes))} compressed`;
  return { measure: 'The word graph, to download', result, target: '15 MB' };
}
