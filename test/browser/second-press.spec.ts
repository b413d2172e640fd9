import { expect, type Page } from '@playwright/test';
import { deckOf, numberedNotes } from '../support/study.ts';
import type { TestServer } from '../support/test-server.ts';
import { signIn, test } from './support/fixtures.ts';
import { doubleTap, pause, pressTwice } from './support/gestures.ts';
import { announcements, square, startGame } from './support/table.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function learnerOn(server: TestServer, page: Page) {
  const learner = await server.guest();
  await signIn(page, learner);
  return { learner, ...(await deckOf(server.app, learner.user, numberedNotes(4))) };
}

test('a double tap neither passes nor resigns, and a tap after it does', async ({ server, phone }) => {
  const { id, ann } = await startGame(server, phone);
  await doubleTap(phone, button(phone, 'Pass'));
  await expect(phone.getByRole('dialog', { name: 'Pass this turn?' })).toBeVisible();
  await button(phone, 'Not now').tap();

  await doubleTap(phone, button(phone, 'Game menu'));
  const { x, y, width } = (await button(phone, 'Resign').boundingBox())!;
  await doubleTap(phone, { x: x + width * 0.75, y: y + 20 });
  await expect(phone.getByRole('dialog', { name: 'Resign this game?' })).toBeVisible();
  expect((await ann.get(`/games/${id}`)).view).toMatchObject({ status: 'playing', turn: 0 });
  await phone.touchscreen.tap(x + width * 0.75, y + 20);
  await expect(announcements(phone).first()).toContainText('You resigned');
});

test('a double tap on a square still turns the arrow', async ({ server, phone }) => {
  await startGame(server, phone);
  await doubleTap(phone, square(phone, 'H8'));
  await expect(square(phone, 'H8')).toHaveAccessibleName(/typing down/);
});

test('a double tap on Show answer or on a choice gives no grade', async ({ server, phone }) => {
  const { learner } = await learnerOn(server, phone);
  await phone.goto('/study/all');
  const { x, y } = (await button(phone, 'Show answer').boundingBox())!;
  await doubleTap(phone, { x: x + 30, y: y + 20 });
  await expect(button(phone, /^Easy/)).toBeVisible();

  await phone.getByLabel('Way to study').selectOption('Choose');
  const choice = (await phone.getByRole('group', { name: 'Choose the answer' }).boundingBox())!;
  await doubleTap(phone, { x: choice.x + choice.width - 30, y: choice.y + choice.height - 20 });
  await expect(button(phone, /^Easy/)).toBeVisible();
  expect((await learner.get('/study/progress')).days).toEqual([]);
});

test('a key pressed twice or held acts once, and another key acts at once', async ({ server, page }) => {
  const { learner, deckId } = await learnerOn(server, page);
  const card = page.getByRole('region', { name: 'Card' });
  await page.goto('/study/all');
  await expect(button(page, 'Show answer')).toBeFocused();
  await pressTwice(page, 'Space');
  await expect(button(page, /^Good/)).toBeFocused();
  expect((await learner.get('/study/progress')).days).toEqual([]);
  await page.keyboard.press('3');
  await expect(card).toHaveText('Q2');
  await page.keyboard.press('Space');
  await page.keyboard.press('3');
  await expect(card).toHaveText('Q3');

  await page.goto(`/decks/${deckId}/round`);
  await button(page, 'Start').click();
  await page.getByLabel('Your answer').fill('no idea');
  await pressTwice(page, 'Enter');
  await expect(button(page, 'Next card')).toBeFocused();
  await pressTwice(page, 'Enter');
  await expect(page.getByText('Card 2 of 4')).toBeVisible();
  await expect(page.getByLabel('Your answer')).toBeFocused();

  await page.keyboard.press('Shift');
  await page.keyboard.down('Enter');
  await expect(button(page, 'Next card')).toBeFocused();
  await pause(page);
  await page.keyboard.down('Enter');
  await expect(button(page, 'Next card')).toBeFocused();
});
