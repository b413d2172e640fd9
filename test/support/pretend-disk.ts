import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';

/** Until the running test ends, every disk reports this many free bytes. */
export function pretendFreeBytes(free: () => number) {
  const real = fs.statfsSync('.');
  const spy = vi.spyOn(fs, 'statfsSync').mockImplementation(() => ({ ...real, bavail: free(), bsize: 1 }));
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}
