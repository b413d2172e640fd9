import { expect, test } from 'vitest';
import { testServer } from '../../../test/support/fixtures.ts';

test('a player has at most 50 live connections, even when all open at once', async () => {
  const server = await testServer();
  const guest = await server.guest();
  const tries = await Promise.allSettled(Array.from({ length: 53 }, () => guest.listen()));
  const open = tries.filter((one) => one.status === 'fulfilled');
  expect(open).toHaveLength(50);
  await expect(guest.listen()).rejects.toThrow('429');
  await (await server.guest()).listen();
  open[0].value.socket.close();
  await expect.poll(() => guest.listen()).toBeDefined();
});
