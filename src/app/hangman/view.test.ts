import { expect, test } from 'vitest';
import { testApp, testUser } from '../../../test/support/fixtures.ts';
import { basicNote, deckOf } from '../../../test/support/study.ts';
import { guessLetter, viewHangman } from './play.ts';
import { startHangman } from './start.ts';

test('a letter finds its final form, except in a game that was stored without that rule', async () => {
  const app = await testApp();
  const user = await testUser(app);
  const { deckId } = await deckOf(app, user, [basicNote('peace', 'שלום')]);
  const { id, keys } = await startHangman(app, user, { deckId });
  expect(keys).toHaveLength(22);
  expect(await guessLetter(app, user, { id, letter: 'מ' })).toMatchObject({
    shown: [null, null, null, 'ם'],
    misses: [],
  });

  await app.store.write(({ db }) => db.updateTable('hangman_games').set({ strict_finals: 1 }).execute());
  expect(await viewHangman(app, user, { id })).toMatchObject({
    shown: [null, null, null, null],
    misses: ['מ'],
    keys: { length: 27 },
  });
});
