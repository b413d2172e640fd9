import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** `WORDKEEP_BROWSER`, else a Chromium on the PATH, else nothing, which leaves Playwright to use its own. */
export function findBrowser(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.WORDKEEP_BROWSER || candidates.find((path) => existsSync(path));
}
