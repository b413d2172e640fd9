// Serves the app from its source: a page changes as it is saved, and the server restarts. Flags go to `wordkeep serve`.
import { spawn } from 'node:child_process';
import { parseArgs } from 'node:util';
import { prepareProject } from './prepare-project.mjs';
import { root } from './run.mjs';

prepareProject();
const { createServer } = await import('vite');

const flags = ['--port', '8080', '--data', '.dev-data', ...process.argv.slice(2)];
const { port } = parseArgs({ args: flags, options: { port: { type: 'string' } }, strict: false }).values;

const children = [
  ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.node.json', '--noCheck', '--watch', '--preserveWatchOutput'],
  ['--watch', '--watch-preserve-output', 'dist/cli/main.js', 'serve', ...flags],
].map((args) => spawn(process.execPath, args, { cwd: root, stdio: ['ignore', 'inherit', 'inherit'] }));
process.on('exit', () => {
  for (const child of children) child.kill();
});

const proxy = { '/api/v1': { target: `http://127.0.0.1:${port}`, ws: true } };
const pages = await createServer({
  configFile: 'vite.config.ts',
  clearScreen: false,
  server: { host: '127.0.0.1', proxy },
});
await pages.listen();
console.log(`\nOpen ${pages.resolvedUrls?.local[0]} for pages that reload as you save.\n`);
