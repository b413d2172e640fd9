import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { testApp, testUser } from '../../../test/support/fixtures.ts';
import { createDeck, listDecks } from '../study/decks.ts';
import { mergeGuest } from './user-data.ts';

test('what a guest stores while they are being merged is never acknowledged and then lost', async () => {
  const app = await testApp();
  const [guest, account] = [await testUser(app), await testUser(app)];
  let acknowledged: Promise<number> | undefined;
  // It stands last, so it runs after the guest's decks have moved and before the guest is deleted.
  const otherTab = {
    async mergeUser() {
      acknowledged = createDeck(app, guest, { name: 'Spanish' }).then(
        () => 1,
        () => 0,
      );
      await Promise.race([acknowledged, sleep(1000)]);
    },
  };
  await app.store.write((tx) => mergeGuest({ ...app, areas: [...app.areas, otherTab] }, tx, guest, account));
  expect(await listDecks(app, account)).toHaveLength(await acknowledged);
});
