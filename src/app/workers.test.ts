import { expect, test } from 'vitest';
import { Workers } from './workers.ts';

test('a task that a stop cuts short is refused like one that comes after it', async () => {
  const workers = new Workers();
  const task = { module: 'app/games/think.worker', name: 'hintsFor', lane: 'urgent' } as const;
  const cutShort = workers.run(task, {} as never, { owner: 'ann' }).catch((error) => error);
  await workers.stop();
  expect(await cutShort).toMatchObject({ code: 'server-unavailable' });
  await expect(workers.run(task, {} as never, { owner: 'ann' })).rejects.toMatchObject({ code: 'server-unavailable' });
});
