import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { WordkeepError } from '../../src/core/refusal.ts';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const BUILD_INPUTS = ['src', 'data', 'package.json', 'tsconfig.json', 'tsconfig.node.json'];

/**
 * The folder of a built copy of Wordkeep: `against` itself if it is one, or else that commit, compiled with today's
 * packages into a temporary folder that lasts as long as this process.
 */
export function folderOfBuild(against: string): string {
  if (existsSync(join(against, 'dist'))) return resolve(against);
  const folder = mkdtempSync(join(tmpdir(), 'wordkeep-build-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const run = (program: string, args: string[], cwd: string): void => {
    execFileSync(program, args, { cwd, stdio: ['ignore', 'inherit', 'pipe'] });
  };
  try {
    run('git', ['archive', '--output', join(folder, 'sources.tar'), '--', against, ...BUILD_INPUTS], PROJECT);
  } catch {
    const advice = "Give --against a commit in this clone's history, or the folder of a built copy.";
    throw new WordkeepError('bad-argument', `There is no build or commit ${against} to compare with. ${advice}`);
  }
  run('tar', ['-xf', 'sources.tar'], folder);
  symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const flags = ['-p', 'tsconfig.node.json', '--noCheck', '--declaration', 'false'];
  run(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], folder);
  return folder;
}

/** A compiled module of a build, by its path in `src/` with no extension. */
export function importFrom<Module>(folder: string, path: string): Promise<Module> {
  return import(pathToFileURL(join(folder, 'dist', `${path}.js`)).href);
}
