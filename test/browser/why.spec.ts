import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { signIn, test } from './support/fixtures.ts';

const MISSED_PARALLEL = '>ben: EHNO 8F HONE +14 14\n>ann: EHMOUVV H8 .O +2 2';

test('a beginner solves a missed parallel play from clues, is told why, and sees the habit', async ({
  page,
  server,
}) => {
  const ann = await server.guest();
  const { id } = await ann.post('/reviews', Buffer.from(MISSED_PARALLEL));
  const { withinReach } = await ann.post(`/reviews/${id}/keep`, { seat: 1 });
  const { notation, word } = withinReach[0].turns[0].better;
  const main = page.getByRole('main');
  await signIn(page, ann);

  await page.goto(`/reviews/${id}`);
  const habits = page.getByRole('region', { name: 'Your habits' });
  await expect(habits).toContainText('You found 0 of 1 parallel play');
  await expect(habits.getByRole('link', { name: /^Drill it/ })).toHaveAttribute('href', '/drill/parallel');
  await expect(main).not.toContainText(new RegExp(`${word}|equity|\\d\\.\\d`));
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Try this turn again' }).click();
  await page.getByRole('button', { name: 'Clue' }).click();
  await expect(main).toContainText('Look for a word that lies alongside another');
  await page.getByRole('textbox', { name: 'Type a move' }).fill(notation);
  await page.keyboard.press('Enter');
  await expect(main).toContainText('You found it');

  await page.getByRole('link', { name: 'Answer' }).click();
  await expect(main).toContainText(`${word} fits alongside HONE, making`);
  await expect(main).not.toContainText('equity');
  await page.getByRole('radio', { name: 'All words' }).check();
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText('equity');

  await page.goto('/progress');
  await expect(habits).toContainText('You found 0 of 1 parallel play');
});
