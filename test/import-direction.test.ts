import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/node/package-path.ts';
import { tempFolder } from './support/temp-folder.ts';

/** Runs the project's import check on a small tree. */
function check(files: Record<string, string>) {
  const cwd = tempFolder();
  for (const [path, source] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'src', path)), { recursive: true });
    writeFileSync(join(cwd, 'src', path), `${source}\nexport const value = 1;\nexport type Shape = 1;\n`);
  }
  const cruiser = packagePath('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [cruiser, 'src', '--config', packagePath('.dependency-cruiser.mjs')];
  return spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
}

test('imports that run the right way pass', () => {
  const { status, stdout } = check({
    'web/page.ts': "import type { Shape } from '../server/api/schemas.ts';",
    'server/api/schemas.ts': "import { value as below } from '../../app/games.ts';",
    'app/games.ts': '',
  });
  expect(stdout).toContain('3 modules, 2 dependencies');
  expect(status).toBe(0);
});

test('each wrong import fails, by the name of the rule it breaks', () => {
  const { status, stdout } = check({
    'crossword/game.ts': "import { value as above } from '../engine/bot.ts';",
    'engine/bot.ts': "import { readFileSync } from 'node:fs';",
    'cli/play.ts': "import type { Shape } from '../store/games.ts';",
    'store/games.ts': '',
    'web/page.ts': "import { value as schema } from '../server/api/schemas.ts';",
    'server/api/schemas.ts': '',
  });
  expect(stdout.match(/(?<=error\S* )[a-z-]+(?=:)/g)?.sort()).toEqual([
    'browser-takes-only-types-from-server',
    'cli-imports-downward',
    'crossword-imports-downward',
    'rules-run-anywhere',
  ]);
  expect(status).not.toBe(0);
});
