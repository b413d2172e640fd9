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
    'web/page.ts': "import type { Shape } from '../contract/games.ts';",
    'contract/games.ts': '',
    'app/keeping/words.ts': "import '../study/index.ts'; import '../../store/keeping/words.ts';",
    'app/study/index.ts': '',
    'store/keeping/words.ts': '',
  });
  expect(stdout).toContain('5 modules, 3 dependencies');
  expect(status).toBe(0);
});

test('each wrong import fails, by the name of the rule it breaks', () => {
  const { status, stdout } = check({
    'crossword/game.ts': "import { value as above } from '../engine/bot.ts';",
    'engine/bot.ts': "import { readFileSync } from 'node:fs';",
    'cli/play.ts': "import type { Shape } from '../store/study/notes.ts';",
    'web/page.ts': "import { value as schema } from '../contract/games.ts';",
    'contract/games.ts': '',
    'app/keeping/words.ts': "import '../study/notes.ts'; import '../../store/study/notes.ts';",
    'app/study/notes.ts': '',
    'store/study/notes.ts': '',
    'web/home/screen.ts': "import '../game/wording.ts';",
    'web/home/time.ts': "import '../../engine/moves.ts';",
    'engine/moves.ts': '',
    'web/game/screen.ts': "import '../home/time.ts';",
    'web/game/wording.ts': '',
    'core/one.ts': "import type { Shape as Other } from './other.ts';",
    'core/other.ts': "import type { Shape as One } from './one.ts';",
  });
  expect([...new Set(stdout.match(/(?<=error\S* )[a-z-]+(?=:)/g))].sort()).toEqual([
    'areas-keep-to-their-store',
    'areas-meet-at-their-index',
    'browser-loads-no-schema',
    'cli-imports-downward',
    'crossword-imports-downward',
    'engine-runs-in-its-worker',
    'no-cycles',
    'no-folder-cycles',
    'rules-run-anywhere',
  ]);
  expect(status).not.toBe(0);
});
