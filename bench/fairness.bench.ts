import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Argument, Command } from 'commander';
import { openApp } from '../src/app/open-app.ts';
import { ApiClient } from '../test/support/api-client.ts';
import { startPostgres } from '../test/support/postgres-server.ts';
import { createTestDatabase } from '../test/support/test-database.ts';
import { gatherBystanders, type Measure } from './fairness/bystanders.ts';
import { account, browse, chunked, markup, previews, quotes, sixExports, template } from './fairness/deck-scenarios.ts';
import { busyCores, experts, newGames } from './fairness/game-scenarios.ts';
import { count, type Scenario, type Scene } from './fairness/scene.ts';
import { startServerProcess } from './load/server-process.ts';
import { printTable } from './report.ts';

const SCENARIOS: Record<string, Scenario> = {
  quotes,
  markup,
  previews,
  chunked,
  exports: sixExports,
  template,
  experts,
  account,
  'new-games': newGames,
  'busy-cores': busyCores,
  browse,
};
const TARGET_MS: Record<Measure, number> = { move: 200, botReply: 1000, smallImport: 2000 };
const IDLE_MS = 1500;
const MAX_SCENARIO_MS = 120_000;
const SERVER = fileURLToPath(new URL('fairness/server.mjs', import.meta.url));

const { args } = new Command('npm run bench -- fairness')
  .description('Times what other players do while one of them leans on the server.')
  .addArgument(new Argument('[scenarios...]', 'run only these').choices(Object.keys(SCENARIOS)))
  .parse();

const rows = [];
for (const name of args.length > 0 ? args : Object.keys(SCENARIOS)) {
  const scenario = SCENARIOS[name]!;
  const cells = await withScene(scenario, (scene) => Promise.race([measure(scenario, scene), timeOut()])).catch(
    (error: Error) => {
      process.exitCode = 1;
      return ['', '', '', `FAILED: ${error.message}`];
    },
  );
  rows.push([`\`${name}\`: ${scenario.what}`, ...cells]);
}
console.log("The other players' slowest, in ms, with the idle server's in brackets. Bold misses the target.\n");
printTable(
  ['One player', 'Move', 'Beginner bot', 'Small import', 'What came of it'],
  [...rows, ['Target', ...Object.values(TARGET_MS).map(count), '']],
);

async function measure(scenario: Scenario, scene: Scene): Promise<string[]> {
  const act = await scenario.prepare(scene);
  const bystanders = await gatherBystanders(scene.guest);
  try {
    // The first round starts the threads and loads the word list.
    await bystanders.timeDuring(Promise.resolve());
    const idle = await bystanders.timeDuring(sleep(IDLE_MS));
    const acting = act();
    const busy = await bystanders.timeDuring(acting);
    const cell = (measure: Measure): string => {
      const slowest = Math.max(...busy[measure]);
      const mark = slowest < TARGET_MS[measure] ? '' : '**';
      return `${mark}${count(slowest)}${mark} (${count(Math.max(...idle[measure]))})`;
    };
    return [...(Object.keys(TARGET_MS) as Measure[]).map(cell), await acting];
  } finally {
    bystanders.leave();
  }
}

async function timeOut(): Promise<never> {
  await sleep(MAX_SCENARIO_MS, undefined, { ref: false });
  throw new Error(`It was not done in ${MAX_SCENARIO_MS / 1000} s.`);
}

async function withScene<Value>({ needsPostgres }: Scenario, use: (scene: Scene) => Promise<Value>): Promise<Value> {
  const cleanUps: (() => Promise<unknown>)[] = [];
  try {
    const postgres = needsPostgres && (await startPostgres({ durable: true }));
    if (postgres) cleanUps.push(postgres.remove);
    const database = await createTestDatabase(postgres?.url ?? '');
    cleanUps.push(database.drop);
    const app = await openApp(database);
    cleanUps.push(app.close);
    const server = await startServerProcess([SERVER, JSON.stringify(database)], join(app.dataFolder, 'server.log'));
    cleanUps.push(server.stop);
    const guest = (): Promise<ApiClient> => new ApiClient(server.url).joinAsGuest();
    return await use({ hog: await guest(), server, app, guest });
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
