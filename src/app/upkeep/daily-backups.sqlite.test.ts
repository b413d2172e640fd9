import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testApp, testClock, testUser } from '../../../test/support/fixtures.ts';
import { HOUR_MS } from '../../core/time.ts';
import { backUpDaily } from './backups.ts';

test('makes one backup a day once there is data, and removes only its own old ones', async () => {
  const clock = testClock('2030-01-15T12:00:00Z');
  const app = await testApp({ now: clock.now });
  const folder = join(app.dataFolder, 'backups');
  await backUpDaily(app, 2);
  await testUser(app);
  await backUpDaily(app, 0);
  expect(existsSync(folder)).toBe(false);
  await backUpDaily(app, 2);
  writeFileSync(join(folder, 'daily-mine.wordkeep'), '');
  writeFileSync(join(folder, 'daily-2030-01-14T120000Z.wordkeep.0123abcd.partial'), '');
  for (let hours = 0; hours < 80; hours++) {
    clock.advance(HOUR_MS);
    await backUpDaily(app, 2);
  }
  expect(readdirSync(folder).sort()).toEqual([
    'daily-2030-01-17T120000Z.wordkeep',
    'daily-2030-01-18T120000Z.wordkeep',
    'daily-mine.wordkeep',
  ]);
});
