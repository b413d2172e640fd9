import { expect, type Page } from '@playwright/test';
import { makePlay } from '../../src/crossword/notation.ts';
import type { ApiClient } from '../support/api-client.ts';
import { expectAccessible } from './support/accessibility.ts';
import { signIn, test } from './support/fixtures.ts';
import { rackTile, square, startGame, typeMove } from './support/table.ts';

const DEAL = 'CEIPRTU AAEHLNS';
const AGAINST_A_BOT = { seats: [{ kind: 'me' as const }, { kind: 'bot' as const, level: 'casual' as const }] };

/** Takes the best hint on every turn, so that nothing more is missed. In an endgame that may not do, so it resigns. */
async function playWellToTheEnd(page: Page, player: ApiClient, id: string) {
  for (;;) {
    const game = () => player.get(`/games/${id}`);
    await expect.poll(async () => (await game()).view.toMove).not.toBe(1);
    if ((await game()).status === 'over') return;
    if ((await game()).view.bagSize === 0) return void (await player.post(`/games/${id}/resign`, {}));
    await expect(page.getByText('Your turn').first()).toBeVisible();
    const [best] = (await player.get(`/games/${id}/hints?words=all`)).plays;
    await typeMove(page, best ? makePlay(best) : 'pass');
  }
}

test('a word missed against a bot is analysed, studied, played later and cheered', async ({ page, server, dealer }) => {
  dealer.willDeal(DEAL);
  const { id, ann } = await startGame(server, page, AGAINST_A_BOT);
  await typeMove(page, '8G CUT');
  await playWellToTheEnd(page, ann, id);

  await expect(page.getByText('Kept for you to learn')).toContainText('to find in the analysis');
  await page.getByRole('link', { name: /Analysis/ }).click();
  await expect(page.getByRole('region', { name: 'Turns that mattered most' })).toContainText('could have scored 78');
  await expect(page.getByRole('main')).not.toContainText(/PICTURE|equity/);
  await page.getByRole('button', { name: /^Show .* from the puzzles/ }).click();
  await expect(page.getByRole('region', { name: 'Words kept' })).toContainText('PICTURE');
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Turn 1\b/ }).click();
  await page.getByRole('button', { name: 'Show me' }).click();
  await expect(page.getByRole('gridcell', { name: /suggested/ })).toHaveCount(7);
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('heading', { name: /^Turn 2 of/ })).toBeVisible();

  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Just kept' })).toContainText('PICTURE');
  await page.getByRole('link', { name: 'All kept words' }).click();
  await page.getByRole('link', { name: 'Study them' }).click();
  await page.getByRole('textbox').fill('cuprite');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toContainText('PICTURE');
  await page.getByRole('button', { name: /^Easy/ }).click();
  await expect.poll(async () => (await ann.get('/keeping/progress')).learned).toBe(1);

  dealer.willDeal(DEAL);
  await page.goto(`/games/${(await ann.post('/games', AGAINST_A_BOT)).id}`);
  await typeMove(page, '8D PICTURE');
  await expect(page.getByText('You played PICTURE, a word you kept!')).toBeVisible();

  await page.goto('/progress');
  await expect(page.getByRole('region', { name: 'From your games' })).toContainText('Used in play1');
  await expectAccessible(page);
});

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
