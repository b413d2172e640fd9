import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

// `npm run bench -- [NAME [FLAGS]]`. Each benchmark has a process of its own, so that none warms or crowds another.
const SUFFIX = '.bench.ts';
const names = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const [chosen, ...flags] = process.argv.slice(2);

if (chosen && !names.includes(chosen)) {
  console.error(`There is no benchmark named ${chosen}. Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of chosen ? [chosen] : names) {
  console.log(`\n## ${name}\n`);
  const file = fileURLToPath(new URL(name + SUFFIX, import.meta.url));
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', file, ...flags], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
