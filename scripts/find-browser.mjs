import { existsSync } from 'node:fs';
import { findOnPath } from './run.mjs';

/**
 * `WORDKEEP_BROWSER`, else an installed Chromium or Chrome, else one that Playwright has downloaded.
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser() {
  // Imported late, because a fresh clone has yet to install it.
  const { chromium } = await import('@playwright/test');
  return [
    process.env.WORDKEEP_BROWSER,
    ...['chromium', 'chromium-browser', 'google-chrome'].map(findOnPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}
