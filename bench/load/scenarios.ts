import { setTimeout as sleep } from 'node:timers/promises';
import type { GameList, Rankings } from '../../src/contract/games.ts';
import { queuedJobs } from '../../src/store/jobs.ts';
import { percentile, type Row } from '../report.ts';
import { addFinishedGames } from './history.ts';
import { type Measurement, measure, type Run } from './measure.ts';
import type { Player } from './player.ts';
import type { Script } from './scripts.ts';
import type { Site } from './site.ts';
import { keepBotThinking, playEachOther } from './tables.ts';

export const GAMES_AT_ONCE = 50;
const BOTS = 10;
const CONNECTIONS = 2000;
const FINISHED_GAMES = 100_000;
const READINGS = 100;

export const whole = (value: number): string => Math.round(value).toLocaleString('en-US');

export async function fullLoad(
  site: Site,
  scripts: readonly Script[],
  seconds: number,
): Promise<Measurement & { analysesQueued: number }> {
  const tables = (await seatPairs(site)).map((pair) => (run: Run) => playEachOther(pair, scripts, run));
  const measurement = await measure(site.servers, seconds, tables);
  const queued = (await queuedJobs(site.app.store.db)).find(({ name }) => name === 'review-game');
  return { ...measurement, analysesQueued: queued?.count ?? 0 };
}

export async function pacedLoadWithBots(
  site: Site,
  scripts: readonly Script[],
  seconds: number,
  movesPerSecond: number,
): Promise<Row[]> {
  const intervalMs = (GAMES_AT_ONCE * 1000) / movesPerSecond;
  const tables = (await seatPairs(site)).map((pair, index) => async (run: Run) => {
    await sleep((index * intervalMs) / GAMES_AT_ONCE);
    await playEachOther(pair, scripts, run, intervalMs);
  });
  let botMoves = 0;
  const bots = (await listeners(site, BOTS)).map(
    (player) => (run: Run) => keepBotThinking(player, run, () => botMoves++),
  );
  const { moveTimes, movesPerSecond: reached } = await measure(site.servers, seconds, [...tables, ...bots]);
  const [median, worst] = [0.5, 0.99].map((fraction) => percentile(moveTimes, fraction).toFixed(1));
  return [
    {
      measure: `99th percentile of a move, at ${whole(reached)} a second, while ${BOTS} expert bots think`,
      result: `${worst} ms (median ${median}; ${whole(botMoves)} bot moves)`,
      target: 'under 100 ms',
    },
  ];
}

export async function liveConnections(site: Site, when: string): Promise<Row> {
  const players = await listeners(site, CONNECTIONS);
  const usages = await Promise.all(site.servers.map((server) => server.usage()));
  return {
    measure: `Memory with ${whole(players.filter((player) => player.isListening).length)} live connections, ${when}`,
    result: usages.map(({ memoryMb }) => `${whole(memoryMb)} MB`).join(' and '),
    target: 'under 400 MB',
  };
}

export async function longHistory(site: Site): Promise<Row[]> {
  const users = await site.addPlayers(CONNECTIONS);
  const userIds = users.map(({ id }) => id);
  await addFinishedGames(site.app, userIds, FINISHED_GAMES);
  const { player } = users[0]!;
  const size = `${whole(FINISHED_GAMES)} finished games`;
  return [
    await timeReading(`Games list, ${size}, a tenth of them the caller's`, async () => {
      return (await player.call<GameList>('GET', '/games')).finished;
    }),
    await timeReading(`Rankings, ${size}, ${whole(users.length)} players`, async () => {
      return (await player.call<Rankings>('GET', '/rankings')).rankings;
    }),
  ];
}

async function timeReading(name: string, read: () => Promise<unknown[]>): Promise<Row> {
  const times: number[] = [];
  while (times.length < READINGS) {
    const start = performance.now();
    if ((await read()).length === 0) throw new Error(`${name}: the reply is empty.`);
    times.push(performance.now() - start);
  }
  const result = `${percentile(times, 0.99).toFixed(1)} ms (median ${percentile(times, 0.5).toFixed(1)})`;
  return { measure: `${name}, 99th percentile`, result, target: 'under 50 ms' };
}

async function listeners(site: Site, count: number): Promise<Player[]> {
  const players: Player[] = [];
  for (const { player } of await site.addPlayers(count)) players.push(await player.listen());
  return players;
}

/** With two servers, the two players of a game are on different ones. */
async function seatPairs(site: Site): Promise<[Player, Player][]> {
  const players = await listeners(site, GAMES_AT_ONCE * 2);
  return Array.from({ length: GAMES_AT_ONCE }, (_, table) => [players[table * 2]!, players[table * 2 + 1]!]);
}
