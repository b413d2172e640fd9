import { expect } from '@playwright/test';
import { type SmtpInbox, startSmtpInbox } from '../support/smtp-inbox.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test as base, signIn } from './support/fixtures.ts';

const test = base.extend<{ inbox: SmtpInbox }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  inbox: async ({}, use) => {
    const inbox = await startSmtpInbox();
    await use(inbox);
    await inbox.close();
  },
  serverOptions: ({ inbox }, use) => use({ smtpUrl: inbox.url }),
});

test('an address is added and confirmed, and resets a forgotten password', async ({ page, phone, server, inbox }) => {
  const ada = server.stranger();
  await ada.post('/accounts', { name: 'Ada', password: 'correct horse' });
  await signIn(phone, ada);
  await phone.goto('/account');
  await phone.getByRole('button', { name: 'Add an address' }).click();
  await phone.getByRole('textbox', { name: 'Email address' }).fill('ada@example.org');
  await phone.getByLabel('Your Wordkeep password').fill('correct horse');
  await expectAccessible(phone);
  await phone.getByRole('button', { name: 'Send me a link' }).click();
  await expect(phone.getByText('Not confirmed')).toBeVisible();
  await expectAccessible(phone);

  await expect.poll(() => inbox.emails).toHaveLength(1);
  await phone.goto(inbox.emails[0].link);
  await phone.getByRole('button', { name: 'Yes, this is my address' }).click();
  await expect(phone.getByRole('heading', { name: 'Confirmed' })).toBeVisible();
  await expectAccessible(phone);
  await phone.getByRole('link', { name: 'Go to your account' }).click();
  await phone.getByLabel('Remind me when it is my turn').check();
  await expect.poll(() => ada.get('/mail')).toMatchObject({ mailbox: { confirmed: true, reminders: true } });

  inbox.refusals.push(550);
  await phone.getByRole('button', { name: 'Change address' }).click();
  await phone.getByRole('textbox', { name: 'Email address' }).fill('ada@exampel.org');
  await phone.getByLabel('Your Wordkeep password').fill('correct horse');
  await phone.getByRole('button', { name: 'Send me a link' }).click();
  await expect(phone.getByText(/refused our mail to ada@exampel.org.*still goes to ada@example.org/)).toBeVisible();
  await expectAccessible(phone);
  await phone.getByRole('button', { name: 'Keep the old address' }).click();
  await expect(phone.getByText('exampel')).toBeHidden();

  await page.goto('/forgot-password');
  await page.getByLabel('Your name or email address').fill('ada');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Send me a link' }).click();
  await expect(page.getByRole('heading', { name: 'Look in your inbox' })).toBeVisible();
  await expect.poll(() => inbox.emails).toHaveLength(2);
  await page.goto(inbox.emails[1].link);
  await page.getByLabel('New password').fill('battery staple');
  await page.getByRole('button', { name: 'Save and sign in' }).click();
  await expect(page.getByText('Your password is changed')).toBeVisible();
});
