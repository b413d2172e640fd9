import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { signIn, test } from './support/fixtures.ts';
import { rackTile, square, startGame } from './support/table.ts';

const DEAL = 'CEIPRTU AAEHLNS';

test('on a phone a turn is tried again, a word is kept by a tap and one is dropped', async ({
  phone,
  server,
  dealer,
}) => {
  dealer.willDeal(DEAL);
  const { id, ann, ben, move } = await startGame(server, phone);
  await move(ann, '8G CUT');
  await move(ben, 'I5 HALT');
  await ben.post(`/games/${id}/resign`, {});

  await phone.goto(`/reviews/${id}?turn=1`);
  await phone.getByRole('link', { name: 'Try this turn again' }).tap();
  await square(phone, 'H8').tap();
  for (const letter of 'PICTURE') await rackTile(phone, letter).tap();
  await phone.getByRole('button', { name: 'Check' }).tap();
  await expect(phone.getByRole('status').filter({ hasText: /found it|better/i })).toBeVisible();
  await expectAccessible(phone);

  await phone.goto(`/reviews/${id}?turn=2`);
  await square(phone, 'I5').tap();
  await phone.getByRole('button', { name: 'Keep HALT' }).tap();
  await expect(phone.getByRole('button', { name: 'Kept HALT' })).toBeVisible();

  await phone.goto('/kept-words');
  await expect(phone.getByRole('button', { name: /^Drop/ })).toHaveCount(2);
  await expectAccessible(phone);
  await phone.getByRole('button', { name: 'Drop PICTURE' }).tap();
  await phone.getByRole('button', { name: 'Drop it' }).tap();
  await expect(phone.getByRole('button', { name: /^Drop/ })).toHaveCount(1);
  await expect(phone.getByRole('button', { name: 'Drop HALT' })).toBeVisible();
  await phone.getByLabel('Keep the words I miss').tap();
  await expect.poll(() => ann.get('/keeping/settings')).toEqual({ enabled: false });
});

test('a GCG file is analysed for a visitor, and a damaged one is refused by its line', async ({ page }) => {
  const upload = (lines: string[]) =>
    page
      .getByLabel('A GCG file')
      .setInputFiles({ name: 'club.gcg', mimeType: 'text/plain', buffer: Buffer.from(lines.join('\n')) });
  const players = ['#player1 ann Ann', '#player2 ben Ben'];
  await page.goto('/reviews');
  await upload([...players, '>ann: CEIPRTU 8Z CUT +10 10']);
  await expect(page.getByRole('alert')).toContainText(/line 3/i);
  await expectAccessible(page);

  await upload([...players, '>ann: CEIPRTU 8G CUT +10 10', '>ben: AHL I5 HAL. +8 8']);
  await page.getByRole('button', { name: 'I am Ben' }).click();
  await page.getByRole('button', { name: 'I am not Ben' }).click();
  await page.getByRole('button', { name: 'Choose again' }).click();
  await page.getByRole('button', { name: 'I am Ann' }).click();
  await page.getByRole('button', { name: /^Show .* from the puzzles/ }).click();
  await expect(page.getByRole('region', { name: 'Words kept' })).toContainText('Turn 1: the main word, PICTURE for 78');
  await page.getByRole('link', { name: /^Step through/ }).click();
  await page.getByRole('button', { name: 'Next turn' }).click();
  await expect(page.getByText('Not judged', { exact: true })).toBeVisible();
});

test('a ready-made deck is added with one press', async ({ page, server }) => {
  await signIn(page, await server.guest());
  await page.goto('/study');
  await page.getByRole('button', { name: /^Add Q without U/i }).click();
  await expect(page.getByRole('list', { name: 'Your decks' })).toContainText(/Q without U/i);
  await expectAccessible(page);
});
