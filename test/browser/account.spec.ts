import { expect } from '@playwright/test';
import { issueLink } from '../../src/app/accounts/links.ts';
import { expectAccessible } from './support/accessibility.ts';
import { signIn, test } from './support/fixtures.ts';

const ada = { name: 'Ada', password: 'correct horse' };

test('a guest carries their sign-in to a phone, takes a name, and revokes the phone', async ({
  page,
  phone,
  server,
}) => {
  await signIn(page, await server.guest('Visitor'));
  await page.goto('/account');
  await expect(page.getByText('This one')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Add a device' }).click();
  const link = await page.getByLabel('Your private link').inputValue();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await phone.goto(link);
  await expect(phone.getByRole('button', { name: 'Continue as Visitor' })).toBeVisible();
  await expectAccessible(phone);
  await phone.getByRole('button', { name: 'Continue as Visitor' }).tap();
  await expect(phone.getByText('You are signed in as Visitor.')).toBeVisible();

  await page.getByLabel('Name').fill(ada.name);
  await page.getByLabel('Password').fill(ada.password);
  await page.getByRole('button', { name: 'Create my account' }).click();
  await expect(page.getByRole('heading', { name: 'Ada' })).toBeVisible();
  await phone.goto('/account');
  await expect(phone.getByRole('heading', { name: 'Ada' })).toBeVisible();
  await expectAccessible(phone);

  await page.getByRole('button', { name: /^Revoke/ }).click();
  await expect(phone.getByRole('heading', { name: 'Sign in' })).toBeVisible();
});

test('signing in explains a wrong password, and goes on only to a page of this site', async ({ phone, server }) => {
  await server.stranger().post('/accounts', ada);
  await phone.goto('/sign-in?next=//other.example');
  await phone.getByLabel('Name').fill('ada');
  await phone.getByLabel('Password').fill('wrong');
  await phone.getByRole('button', { name: 'Sign in' }).tap();
  await expect(phone.getByRole('alert')).toHaveText('That name and password do not match.');
  await expectAccessible(phone);
  await phone.getByLabel('Password').fill(ada.password);
  await phone.keyboard.press('Enter');
  await expect(phone).toHaveURL(`${server.url}/`);
});

test('a guest who resets a forgotten password keeps their deck', async ({ phone, server }) => {
  const account = server.stranger();
  const { user } = await account.post('/accounts', ada);
  const guest = await server.guest('Visitor');
  await guest.post('/decks', { name: 'Spanish' });
  await signIn(phone, guest);
  await phone.goto(`/reset-password#${await issueLink(server.app, user.id, 'reset')}`);
  await expect(phone.getByLabel('Bring the games and cards I have here as Visitor')).toBeChecked();
  await phone.getByLabel('New password').fill(ada.password);
  await phone.keyboard.press('Enter');
  await expect(phone.getByText('you are signed in')).toBeVisible();
  await account.post('/sessions', ada);
  expect(await account.get('/decks')).toMatchObject([{ name: 'Spanish' }]);
});

test('a player resets a password, makes a token, downloads their data and deletes it', async ({ page, server }) => {
  const { user } = await server.stranger().post('/accounts', ada);
  await page.goto(`/reset-password#${await issueLink(server.app, user.id, 'reset')}`);
  await page.getByLabel('New password').fill('battery staple');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('you are signed in')).toBeVisible();

  await page.goto('/account');
  await page.getByRole('button', { name: 'Make a token' }).click();
  await page.getByLabel('What is it for?').fill('My bot');
  await page.keyboard.press('Enter');
  const program = server.stranger();
  program.headers.authorization = `Bearer ${await page.getByLabel('Your token').inputValue()}`;
  expect((await program.get('/me')).user).toEqual(user);
  await page.keyboard.press('Escape');

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toBe('wordkeep-account.json');

  await page.getByRole('button', { name: 'Delete everything' }).click();
  await page.getByRole('dialog').getByLabel('Password').fill('battery staple');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  expect((await program.get('/me')).user).toBeNull();
});
