import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { StoreLocation } from '../../src/store/open-store.ts';

export interface TestDatabase extends StoreLocation {
  drop(): Promise<void>;
}

/** An empty database of the kind under test. */
export async function createTestDatabase(): Promise<TestDatabase> {
  const dataFolder = mkdtempSync(join(tmpdir(), 'wordkeep-'));
  return { dataFolder, drop: async () => rmSync(dataFolder, { recursive: true, force: true }) };
}
