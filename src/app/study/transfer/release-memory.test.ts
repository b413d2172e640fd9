import { getHeapStatistics } from 'node:v8';
import { expect, test } from 'vitest';
import { releaseMemory } from './release-memory.ts';

test('garbage is given back without any more being made', async () => {
  const blocks = Array.from({ length: 100 }, () => new Array(2 ** 17).fill(0.5));
  const full = getHeapStatistics().total_heap_size;
  blocks.length = 0;
  await releaseMemory();
  expect(full - getHeapStatistics().total_heap_size).toBeGreaterThan(50 * 2 ** 20);
});
