import { expect, it } from 'vitest';
import { testApp, testUser } from '../../../test/support/fixtures.ts';
import { hangmanArea } from './area.ts';
import { listHangmanLinks, makeHangmanLink } from './links.ts';
import { giveUpHangman, guessLetter, hangmanOverview } from './play.ts';
import { startHangman } from './start.ts';

it("hands a guest's games, record and links to the account that they sign in to", async () => {
  const app = await testApp();
  const [guest, account] = [await testUser(app), await testUser(app)];
  expect(await hangmanArea.holdsDataOf!(app.store.db, guest.id)).toBe(false);
  const { id: linkId } = await makeHangmanLink(app, account, { phrase: 'a' });
  await guessLetter(app, guest, { ...(await startHangman(app, guest, { linkId })), letter: 'a' });
  await giveUpHangman(app, account, await startHangman(app, account, { difficulty: 'easy' }));
  const running = await startHangman(app, guest, { difficulty: 'easy' });
  await makeHangmanLink(app, guest, { phrase: 'b' });
  expect(await hangmanArea.holdsDataOf!(app.store.db, guest.id)).toBe(true);

  await app.store.write((tx) => hangmanArea.mergeUser!(app, tx, guest.id, account.id));
  expect(await hangmanOverview(app, account)).toMatchObject({
    record: { played: 2, won: 1, streak: 1, bestStreak: 1 },
    running: [{ id: running.id }],
  });
  expect((await listHangmanLinks(app, account)).links).toHaveLength(2);
});
