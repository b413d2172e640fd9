import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { loseReply } from './support/network.ts';

test('a visitor searches the words, and drills every anagram of a rack', async ({ phone }) => {
  const button = (name: string) => phone.getByRole('button', { name, exact: true });
  const results = phone.getByRole('region', { name: 'Results' });
  await phone.goto('/study');
  await phone.getByRole('link', { name: 'Find words' }).tap();
  await phone.getByLabel('Letters', { exact: true }).fill('zbaer');
  await phone.keyboard.press('Enter');
  await expect(results.locator('li b')).toHaveText(['BRAZE', 'ZEBRA']);
  await expect(results.getByText('ZEBRA', { exact: true })).toBeInViewport();
  await expectAccessible(phone);

  await phone.getByLabel('Pattern').fill('q1');
  await button('Search').tap();
  await expect(phone.getByRole('alert')).toContainText('Give 1 to 64 letters');
  await phone.goBack();
  await expect(phone.getByLabel('Pattern')).toHaveValue('');
  await phone.reload();
  await expect(results.locator('li b')).toHaveText(['BRAZE', 'ZEBRA']);

  await button('Make a deck').tap();
  await phone.getByLabel('Ask for every anagram').check();
  await loseReply(phone, /words\/deck/);
  await button('Make the deck').tap();
  await expect(phone.getByRole('dialog').getByRole('alert')).toBeVisible();
  await button('Make the deck').tap();
  await expect(phone.getByRole('heading', { name: 'Words from ZBAER' })).toBeVisible();
  await expect(phone.getByRole('region', { name: 'Cards' }).getByRole('listitem')).toHaveCount(1);
});
