import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { issueCredential } from '../../src/app/accounts/credentials.ts';
import { addGuest } from '../../src/app/accounts/guests.ts';
import type { App } from '../../src/app/app.ts';
import { openApp } from '../../src/app/open-app.ts';
import { createTestDatabase } from '../../test/support/test-database.ts';
import { Player } from './player.ts';
import { type ServerProcess, startServerProcess } from './server-process.ts';

const SERVER = fileURLToPath(new URL('wordkeep-server.mjs', import.meta.url));

interface SiteOptions {
  /** A PostgreSQL server to make the database on. Without one it is SQLite. */
  postgresUrl?: string | undefined;
  servers: number;
  /** A folder for a processor profile of each server. */
  profile?: string | undefined;
}

/** One or more servers, each in its own process, on an empty database. */
export interface Site {
  /** The same database, opened in this process. */
  app: App;
  servers: ServerProcess[];
  /** New users, who take the servers in turn. */
  addPlayers(count: number): Promise<{ id: string; player: Player }[]>;
}

export async function withSite<Value>(options: SiteOptions, use: (site: Site) => Promise<Value>): Promise<Value> {
  const database = await createTestDatabase(options.postgresUrl ?? '');
  const app = await openApp(database);
  const servers: ServerProcess[] = [];
  const players: Player[] = [];

  const addPlayers: Site['addPlayers'] = (count) =>
    app.store.write(async (tx) => {
      const added = [];
      while (added.length < count) {
        const { id } = await addGuest(app, tx, `Player ${players.length + 1}`);
        const token = await issueCredential(app, tx, { userId: id, kind: 'token', label: 'Benchmark' });
        const player = new Player(servers[players.length % servers.length]!.url, token);
        players.push(player);
        added.push({ id, player });
      }
      return added;
    });

  try {
    const profiling = options.profile ? ['--cpu-prof', '--cpu-prof-dir', options.profile] : [];
    const serve = [...profiling, SERVER, JSON.stringify(database)];
    while (servers.length < options.servers) {
      servers.push(await startServerProcess(serve, join(database.dataFolder, 'server.log')));
    }
    return await use({ app, servers, addPlayers });
  } finally {
    for (const player of players) player.close();
    await Promise.all(servers.map((server) => server.stop()));
    await app.close();
    await database.drop();
  }
}
