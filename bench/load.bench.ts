import { Command } from 'commander';
import { wholeNumber } from '../src/cli/flags.ts';
import { startPostgres } from '../test/support/postgres-server.ts';
import { measureBaseline } from './load/baseline.ts';
import { fullLoad, GAMES_AT_ONCE, liveConnections, longHistory, pacedLoadWithBots, whole } from './load/scenarios.ts';
import { writeScripts } from './load/scripts.ts';
import { withSite } from './load/site.ts';
import { type Row, report } from './report.ts';

const command = new Command('npm run bench -- load')
  .description('Plays standard games through /api/v1 on loopback, with both players listening live.')
  .option('--postgres', 'use a throw-away PostgreSQL server in place of SQLite')
  .option('--servers <count>', 'how many servers share the PostgreSQL database', wholeNumber(1, 8), 1)
  .option('--seconds <count>', 'how long to measure each load', wholeNumber(1, 120), 10)
  .option('--rounds <count>', 'how often to measure moves a second', wholeNumber(1, 25), 5)
  .option('--moves-only', 'measure only moves a second')
  .option('--profile <folder>', 'write a processor profile of the server under full load')
  .parse();
const flags = command.opts<{
  postgres?: true;
  servers: number;
  seconds: number;
  rounds: number;
  movesOnly?: true;
  profile?: string;
}>();
if (flags.servers > 1 && !flags.postgres) command.error('Several servers need --postgres.');

const scripts = writeScripts();
const postgres = flags.postgres && (await startPostgres({ durable: true }));
try {
  const options = { postgresUrl: postgres?.url, servers: flags.servers };
  // A shared machine's speed drifts from minute to minute, so the two take turns, and the middle round is reported.
  const rounds = [];
  while (rounds.length < flags.rounds) {
    const baseline = await measureBaseline(GAMES_AT_ONCE, flags.seconds);
    const full = await withSite({ ...options, profile: flags.profile }, (site) =>
      fullLoad(site, scripts, flags.seconds),
    );
    rounds.push({ baseline, full, percent: whole((100 * full.movesPerSecond) / baseline.movesPerSecond) });
  }
  rounds.sort((a, b) => Number(a.percent) - Number(b.percent));
  const { baseline, full, percent } = rounds[(rounds.length - 1) >> 1]!;
  const rows: Row[] = [
    {
      measure: `Durable moves a second, ${GAMES_AT_ONCE} games at once`,
      result: `${whole(full.movesPerSecond)} (${percent}%; rounds ${rounds.map((round) => round.percent).join(', ')})`,
      baseline: whole(baseline.movesPerSecond),
      target: postgres ? '' : '40% or more',
    },
    costRow("the server's request thread", 'busyMs'),
    costRow("the processor, all of the server's threads", 'cpuMs'),
    costRow('the processor, in the players', 'clientCpuMs'),
    { measure: 'Analyses still queued', result: `${whole(full.analysesQueued)} of ${whole(full.gamesFinished)} games` },
  ];
  if (!flags.movesOnly) {
    await withSite(options, async (site) => {
      rows.push(...(await pacedLoadWithBots(site, scripts, flags.seconds, full.movesPerSecond / 2)));
      rows.push(await liveConnections(site, 'just after that load, with its worker threads'));
    });
    rows.push(await withSite(options, (site) => liveConnections(site, 'on a server at rest')));
    rows.push(...(await withSite(options, longHistory)));
  }
  console.log(`${postgres ? 'PostgreSQL' : 'SQLite'}, servers: ${flags.servers}. Baseline: boardgame.io in memory.\n`);
  report(rows);

  function costRow(what: string, key: 'busyMs' | 'cpuMs' | 'clientCpuMs'): Row {
    const [result = '', other = ''] = [full, baseline].map((measured) => `${measured[key].toFixed(2)} ms`);
    return { measure: `A move's time on ${what}`, result, baseline: other };
  }
} finally {
  await postgres?.remove();
}
