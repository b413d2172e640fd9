import { expect, type Page } from '@playwright/test';
import { deckOf, numberedNotes, PNG } from '../support/study.ts';
import type { TestServer } from '../support/test-server.ts';
import { expectAccessible } from './support/accessibility.ts';
import { signIn, test } from './support/fixtures.ts';
import { pause } from './support/gestures.ts';
import { holdReply } from './support/network.ts';
import { startGame } from './support/table.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function openEditor(server: TestServer, page: Page) {
  const learner = await server.guest();
  await signIn(page, learner);
  const { deckId } = await deckOf(server.app, learner.user, numberedNotes(2));
  await page.goto('/study');
  await page.locator(`a[href="/decks/${deckId}"]`).click();
  await button(page, 'Add a card').click();
  await page.getByLabel('Front').fill('tree ');
  return { learner, deckId };
}

async function attachSlowly(page: Page) {
  const release = await holdReply(page, '**/media');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Picture or sound').click()]);
  await chooser.setFiles({ name: 'tree.png', buffer: PNG, mimeType: 'image/png' });
  await expect(page.getByText('Sending the file…')).toBeVisible();
  return release;
}

test('a slow picture lands in the field that it was added to, and Add waits for it', async ({ page, server }) => {
  const { learner, deckId } = await openEditor(server, page);
  let release = await attachSlowly(page);
  await page.keyboard.type('(plant)');
  await page.getByLabel('Back').fill('árbol');
  release();
  await expect(page.getByLabel('Front')).toHaveValue(/^tree !\[\]\(\w+\.png\)\(plant\)$/);
  await expect(page.getByLabel('Back')).toBeFocused();

  release = await attachSlowly(page);
  await button(page, 'Add').click();
  await expect(button(page, 'Add')).toHaveAttribute('aria-busy', 'true');
  release();
  await expect(page.getByText('1 card added.')).toBeVisible();
  const { notes } = await learner.get(`/decks/${deckId}/notes?search=tree`);
  expect((await learner.get(`/notes/${notes[0].id}`)).content.back).toMatch(/^árbol!\[\]\(\w+\.png\)$/);

  release = await attachSlowly(page);
  await button(page, 'Leave it out').click();
  release();
  await pause(page);
  await expect(page.getByLabel('Front')).toHaveValue('');
});

test('a note outlasts Back, a reload and Escape, until it is discarded', async ({ page, server }) => {
  await openEditor(server, page);
  await page.goBack();
  await page.goForward();
  await page.reload();
  await button(page, 'Add a card').click();
  await expect(page.getByText('Your unsaved draft')).toBeVisible();
  await expectAccessible(page);
  for (let presses = 0; presses < 5; presses++) {
    await page.keyboard.press('Escape');
    await expect(button(page, 'Not now')).toHaveCount(presses % 2 ? 0 : 1);
    await expect(page.getByLabel('Front')).toBeVisible();
  }
  await expect(page.getByLabel('Front')).toHaveValue('tree ');
  await button(page, 'Discard').click();
  await button(page, 'Add a card').click();
  await expect(page.getByLabel('Front')).toHaveValue('');
  await page.getByLabel('Tags').fill('plants');
  await button(page, 'Close').click();
  await expect(page.getByText('Discard what you wrote?')).toBeVisible();
});

test('a round, a pasted list and a message outlast a reload, but not signing out', async ({ page, server }) => {
  const { ann } = await startGame(server, page);
  await button(page, 'Chat').click();
  await page.getByRole('textbox', { name: 'Message' }).fill('Good ga');
  await page.reload();
  await button(page, 'Chat').click();
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue('Good ga');

  const { deckId } = await deckOf(server.app, ann.user, numberedNotes(2));
  await page.goto(`/decks/${deckId}/round`);
  await page.getByLabel('Shuffle').uncheck();
  await button(page, 'Start').click();
  for (const response of ['A1', 'no idea']) {
    await page.getByLabel('Your answer').fill(response);
    await page.keyboard.press('Enter');
    await page.reload();
    await button(page, /Next card|See your score/).click();
  }
  await page.reload();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('50%1 of 2 right at the first try');

  await page.goto('/import');
  await page.getByLabel('Or paste a list').fill('cat, gato');
  await page.reload();
  await expect(page.getByLabel('Or paste a list')).toHaveValue('cat, gato');
  await ann.delete('/sessions/current');
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('gato');
});

test('with storage blocked all works, a note outlasts Back, and a reload asks first', async ({ page, server }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  await openEditor(server, page);
  await page.goBack();
  await page.goForward();
  await button(page, 'Add a card').click();
  await expect(page.getByLabel('Front')).toHaveValue('tree ');
  await Promise.all([page.waitForEvent('dialog').then((question) => question.accept()), page.goto('/study/all')]);
  await page.getByLabel('Way to study').selectOption('Type');
  await expect(page.getByLabel('Your answer')).toBeVisible();
  await startGame(server, page);
});
