import { execSync } from 'node:child_process';
import { type EventEmitter, once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { type Measurement, measure, type Run } from './measure.ts';
import { startServerProcess } from './server-process.ts';

const VERSION = '0.50.2';
const FOLDER = join(envPaths('wordkeep', { suffix: '' }).cache, `bench-boardgame.io-${VERSION}`);

type Socket = EventEmitter & { close(): void };

/** boardgame.io with a trivial game in memory. Its players are bare sockets, so that its server is what is measured. */
export async function measureBaseline(games: number, seconds: number): Promise<Measurement> {
  install();
  const { io } = createRequire(join(FOLDER, 'package.json'))('socket.io-client');
  const script = fileURLToPath(new URL('boardgame-server.mjs', import.meta.url));
  const server = await startServerProcess([script, FOLDER], join(FOLDER, 'server.log'));
  const connect = (): Socket => io(`${server.url}/counter`, { transports: ['websocket'], forceNew: true });
  try {
    const tables = Array.from({ length: games }, (_, match) => (run: Run) => playMatch(connect, `${match}`, run));
    return await measure([server], seconds, tables);
  } finally {
    await server.stop();
  }
}

function install(): void {
  if (existsSync(join(FOLDER, 'node_modules', '.package-lock.json'))) return;
  console.error(`Installing boardgame.io ${VERSION} in ${FOLDER}`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, 'package.json'), JSON.stringify({ dependencies: { 'boardgame.io': VERSION } }));
  const command = 'npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel error';
  execSync(command, { cwd: FOLDER, stdio: ['ignore', 'ignore', 'inherit'] });
}

async function playMatch(connect: () => Socket, match: string, run: Run): Promise<void> {
  const sockets = [connect(), connect()];
  for (const [seat, socket] of sockets.entries()) {
    socket.emit('sync', match, `${seat}`, undefined, 2);
    await once(socket, 'sync');
  }
  for (let turn = 0; !run.stopped; turn++) {
    const [playerID, due] = [`${turn % 2}`, performance.now()];
    const action = { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID } };
    sockets[turn % 2]!.emit('update', action, turn, match, playerID);
    const [[, state]] = await Promise.all([once(sockets[0]!, 'update'), once(sockets[1]!, 'update')]);
    if (state.G.count !== turn + 1) throw new Error('boardgame.io did not play a move.');
    run.moveTimes.push(performance.now() - due);
  }
  for (const socket of sockets) socket.close();
}
