import { once } from 'node:events';
import { openApp } from '../../dist/app/open-app.js';
import { makeLog } from '../../dist/server/log.js';
import { startServer } from '../../dist/server/server.js';
import { fixedDraws } from './fixed-draws.mjs';

// What `wordkeep serve` runs by default, but with draws that the players can foresee.
const log = makeLog('warn', process.stderr);
const app = await openApp({ ...JSON.parse(process.argv[2]), log, random: fixedDraws });
const server = await startServer(app, { host: '127.0.0.1', port: 0 }, log);
console.log(server.listeningOrigin);
await once(process, 'SIGTERM');
await server.close();
await app.close();
