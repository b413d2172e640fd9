import { expect } from '@playwright/test';
import { DAY_MS } from '../../src/core/time.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { startGame } from './support/table.ts';

let daysAhead = 0;
test.use({ serverOptions: { now: () => Date.now() + daysAhead * DAY_MS } });

test('a player who has been away for two weeks can be resigned', async ({ server, phone }) => {
  const { ann, move } = await startGame(server, phone);
  await move(ann, 'pass');
  await phone.getByRole('button', { name: 'Game menu' }).tap();
  await expect(phone.getByRole('button', { name: 'Resign', exact: true })).toBeVisible();
  await expect(phone.getByRole('button', { name: 'Resign the absent player' })).toHaveCount(0);

  daysAhead += 15;
  await phone.reload();
  await phone.getByRole('button', { name: 'Game menu' }).tap();
  await phone.getByRole('button', { name: 'Resign the absent player' }).tap();
  await expectAccessible(phone);
  await phone.getByRole('button', { name: 'Resign them' }).tap();
  await expect(phone.getByRole('heading', { name: 'You won' })).toBeVisible();
});

test('an invitation can be withdrawn, and its link then says so', async ({ page, phone }) => {
  await page.goto('/games/new');
  await page.getByRole('button', { name: 'Get the invitation' }).click();
  const link = await page.getByLabel('Invitation link').inputValue();
  await page.getByRole('button', { name: 'Cancel the game' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel the game' }).click();
  await expect(page.getByRole('heading', { name: 'This game was cancelled' })).toBeVisible();
  await expectAccessible(page);

  await phone.goto(link);
  await expect(phone.getByRole('heading', { name: 'This game was cancelled' })).toBeVisible();
  await expectAccessible(phone);

  await page.goto('/rankings');
  await expect(page.getByRole('heading', { name: 'Nobody is ranked yet' })).toBeVisible();
  await expectAccessible(page);
});
