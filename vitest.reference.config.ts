import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/reference/**/*.test.ts'], maxWorkers: '100%', testTimeout: 300_000, hookTimeout: 300_000 },
});
