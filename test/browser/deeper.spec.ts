import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { signIn, test } from './support/fixtures.ts';
import { doubleTap } from './support/gestures.ts';

const GAME = ['#player1 a Ann', '#player2 b Ben', '>a: CEIPRTU 8G CUT +10 10', '>b: AEINRST 8G ...S +6 6'];

test.use({ serverOptions: { deeperRollouts: 200 } });

test('on a phone a game is looked into, and a mistake is explained only when asked', async ({ phone, server }) => {
  const ann = await server.guest('Ann');
  const { id } = await ann.post('/reviews', Buffer.from(GAME.join('\n')));
  await ann.post(`/reviews/${id}/keep`, { seat: 0 });
  await signIn(phone, ann);
  await server.app.jobs.stop();

  await phone.goto(`/reviews/${id}`);
  const button = phone.getByRole('button', { name: 'Look deeper' });
  await button.scrollIntoViewIfNeeded();
  await doubleTap(phone, button);
  await expect(phone.getByText('Weighed 0 of 2 turns')).toBeVisible();
  await phone.reload();
  await expect(phone.getByRole('progressbar', { name: 'Turns weighed' })).toBeVisible();
  await server.app.jobs.start(server.app);
  await expect(phone.getByText('Weighed the 2 turns that mattered most')).toBeVisible();

  const mistakes = phone.getByRole('region', { name: 'Biggest mistakes' });
  await expect(mistakes.getByRole('listitem').filter({ hasText: 'Turn 1: You' })).toContainText(/\d+% lost/);
  await expect(mistakes.getByRole('listitem').filter({ hasText: 'Turn 2: Ben' })).toContainText('uses all 7 tiles');
  await expect(phone.getByRole('main')).not.toContainText(/PICTURE|CUPRITE/);
  await expectAccessible(phone);

  await phone.getByRole('region', { name: 'Chance of winning' }).locator('svg a', { hasText: '1' }).tap();
  await expect(phone.getByText(/^CUT left a winning chance of \d+%/)).toBeVisible();
  await expect(phone.getByRole('main')).not.toContainText(/PICTURE|CUPRITE/);
  await phone.getByRole('button', { name: 'Show me' }).press('Enter');
  await expect(phone.getByRole('gridcell', { name: /suggested/ })).toHaveCount(7);
  await expect(phone.getByRole('list', { name: 'Moves' })).toContainText(/Best.*\d+% to win.*CUT Played/);
  await expectAccessible(phone);
  await phone.goBack();
  await expect(mistakes).toBeVisible();
});
