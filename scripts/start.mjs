import { prepareProject } from './prepare-project.mjs';

// npm passes a signal on only to the shell between us. Some shells then end alone, and the server would keep its port.
const parent = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, 200).unref();

prepareProject();
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
