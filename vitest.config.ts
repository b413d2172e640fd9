import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: ['test/reference/**'],
    setupFiles: ['test/support/seed-properties.ts'],
    // Many tests start real processes and databases. These limits only catch a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
