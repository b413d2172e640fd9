import { once } from 'node:events';
import { openApp } from '../../dist/app/open-app.js';
import { backUpDaily } from '../../dist/app/upkeep/backups.js';
import { makeLog } from '../../dist/server/log.js';
import { startServer } from '../../dist/server/server.js';

// What `wordkeep serve` runs by default, but with its daily backup made on SIGUSR2.
const log = makeLog('warn', process.stderr);
const app = await openApp({ ...JSON.parse(process.argv[2]), log });
const server = await startServer(app, { host: '127.0.0.1', port: 0 }, log);
process.on('SIGUSR2', () => backUpDaily(app, 1).catch((err) => log.error({ err }, 'daily backup failed')));
console.log(server.listeningOrigin);
await once(process, 'SIGTERM');
await server.close();
await app.close();
