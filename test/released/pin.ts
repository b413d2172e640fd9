// Run at a release, as `npx tsx test/released/pin.ts`: later releases must keep all that it writes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { currentSurface } from './surface.ts';

for (const [name, surface] of Object.entries(await currentSurface())) {
  const lines = Object.entries(surface).map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  writeFileSync(join(import.meta.dirname, `${name}.json`), `{\n${lines.join(',\n')}\n}\n`);
}
