import { expect, type Page } from '@playwright/test';
import { DAY_MS } from '../../src/core/time.ts';
import { makeAnkiPackage, REVERSED } from '../support/anki-package.ts';
import { test } from './support/fixtures.ts';

const inNewYork = (time: string) => Date.parse(`2030-01-${time}-05:00`);
let now = inNewYork('15T18:50');
test.use({ serverOptions: { now: () => now }, timezoneId: 'America/New_York' });

/** In review, and due that many days after the 15th. */
const dueIn = (days: number) => ({
  type: 2,
  due: days,
  ivl: 30,
  data: '{"s":30,"d":5}',
  reviews: [{ id: now + (days - 30) * DAY_MS, ease: 3 }],
});

const cardOn = (page: Page) => page.getByRole('region', { name: 'Card' });

/** Grades the card that is showing, and gives the interval on the button. */
async function answer(page: Page, question: string, grade: string) {
  await expect(cardOn(page)).toHaveText(question);
  await page.getByRole('button', { name: 'Show answer' }).click();
  const button = page.getByRole('button', { name: grade });
  const interval = await button.locator('small').textContent();
  await button.click();
  return interval;
}

async function expectDue(page: Page, time: number, questions: string[]) {
  now = time;
  await page.goto('/study/all');
  for (const question of questions) await answer(page, question, 'Easy');
  await expect(page.getByText(questions.length > 0 ? 'That is all for today' : 'Nothing is due today')).toBeVisible();
}

test('imports a package, studies, undoes a review, and finds the right cards due on later days', async ({ page }) => {
  const buffer = Buffer.from(
    makeAnkiPackage(
      [
        { fields: ['tree', 'árbol'], cards: [dueIn(0)] },
        { fields: ['house', 'casa'], cards: [dueIn(3)] },
        { fields: ['dog', 'perro'], cards: [{ ...dueIn(-1), queue: -1 }] },
        { fields: ['cat', 'gato'], type: REVERSED, cards: [{}, {}] },
      ],
      { created: inNewYork('15T04:00') / 1000 },
    ),
  );
  await page.goto('/import');
  await page.locator('input[type=file]').setInputFiles({ name: 'a.apkg', mimeType: 'application/zip', buffer });
  await page.getByRole('button', { name: 'Import 5 cards' }).click();
  await page.getByRole('link', { name: 'Study now' }).click();

  // Had this slip stood, the card would be back within days.
  await answer(page, 'tree', 'Again');
  await expect(cardOn(page)).toHaveText('cat');
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await answer(page, 'tree', 'Good')).toMatch(/^\d{2,3} days$|months$/);
  const days = Number.parseInt((await answer(page, 'cat', 'Easy'))!, 10);
  await expect(page.getByText('That is all for today')).toBeVisible();

  // The card's other side waits for the next study day, which neither midnight brings.
  now = inNewYork('16T03:59');
  await page.reload();
  await expect(page.getByText('Nothing more for today')).toBeVisible();
  await expect(page.getByText('1 card is held back')).toBeVisible();
  now = inNewYork('16T04:00');
  await page.reload();
  await expect(cardOn(page)).toHaveText('gato');
  await page.getByRole('button', { name: 'Suspend this card' }).click();
  await expect(page.getByText('Nothing is due today')).toBeVisible();

  await expectDue(page, inNewYork('17T20:00'), []);
  await expectDue(page, inNewYork('18T08:00'), ['house']);
  await expectDue(page, inNewYork('15T23:00') + (days - 1) * DAY_MS, []);
  await expectDue(page, inNewYork('15T04:00') + days * DAY_MS, ['cat']);
});
