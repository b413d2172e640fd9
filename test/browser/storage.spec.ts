import { expect } from '@playwright/test';
import { issueLink } from '../../src/app/accounts/links.ts';
import { owner } from '../../src/app/accounts/owner.ts';
import { deckOf, numberedNotes } from '../support/study.ts';
import { expectAccessible } from './support/accessibility.ts';
import { signIn, test } from './support/fixtures.ts';

test.use({ serverOptions: { storageLimit: 2 ** 20 } });

test('a player sees their storage, and the owner sees it too and removes them', async ({ server, page, phone }) => {
  const ada = await server.guest('Ada');
  await deckOf(server.app, ada.user, numberedNotes(2000));
  await signIn(page, ada);
  await page.goto('/account');
  await expect(page.getByText('You store 1.3 MB of your 1 MB.')).toBeVisible();
  await expect(page.getByText('Your storage is full.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Players' })).toHaveCount(0);
  await expectAccessible(page);

  const host = server.stranger();
  await host.post('/links/use', { secret: await issueLink(server.app, (await owner(server.app)).id) });
  await signIn(phone, host);
  await phone.goto('/account');
  await expect(phone.getByRole('listitem').filter({ hasText: 'Ada' })).toContainText('1.3 MB');
  await phone.getByRole('button', { name: 'Remove Ada' }).tap();
  await expect(phone.getByRole('button', { name: 'Not now' })).toBeFocused();
  await expectAccessible(phone);
  expect(await ada.get('/decks')).toHaveLength(1);
  await phone.getByRole('button', { name: 'Remove for good' }).tap();
  await expect(phone.getByText('1 player.')).toBeVisible();
  await expect(phone.getByRole('heading', { name: 'Players' })).toBeFocused();
  await expect(ada.get('/decks')).rejects.toMatchObject({ status: 401 });
});
