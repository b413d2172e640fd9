import { defineConfig } from '@playwright/test';
import { DESKTOP, HOME_HOST } from './test/browser/support/devices.ts';
import { findBrowser } from './test/browser/support/find-browser.ts';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // These limits only catch a hang.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    ...DESKTOP,
    actionTimeout: 20_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1`,
      ],
    },
  },
});
