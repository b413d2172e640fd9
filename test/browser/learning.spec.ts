import { expect, type Page } from '@playwright/test';
import { setUpAt } from '../support/practice.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { startGame, typeMove } from './support/table.ts';

test.use({ serverOptions: { now: () => Date.parse('2030-01-15T12:00Z') } });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const region = (page: Page, name: string) => page.getByRole('region', { name });

async function tryMove(page: Page, move: string) {
  await page.getByRole('textbox', { name: 'Type a move' }).fill(move);
  await page.keyboard.press('Enter');
}

// Beside HONE, Ann has HOME for 22 in words that she knows, and JO for 36 in one that she does not.
test('a missed parallel play is explained, studied, met in practice, and earns points', async ({
  page,
  server,
  dealer,
}) => {
  test.slow();
  const main = page.getByRole('main');
  dealer.willDeal('AEHINOT EHJMOUV');
  const { id, ann, ben, move } = await startGame(server, page, { seats: [{ kind: 'open' }, { kind: 'me' }] });

  await test.step('misses it', async () => {
    await move(ben, '8F HONE');
    await expect(page.getByText('Your turn').first()).toBeVisible();
    await typeMove(page, 'H8 NO');
    await ben.post(`/games/${id}/resign`, {});
    await expect(page.getByText('Kept for you to learn')).toContainText('1 word to find in the analysis');
  });

  await test.step('is not told the answer before trying', async () => {
    await page.goto('/');
    await expect(region(page, 'Just kept')).toHaveText(/1 word to find in the analysis/);
    await expect(region(page, 'Just kept')).not.toContainText('sweetheart');
    await link(page, '1 word to find in the analysis').click();
    await expect(region(page, 'Turns that mattered most')).toContainText('Words you know could have scored 22');
    await expect(region(page, 'Your habits')).toContainText('You found 0 of 1 parallel play');
    await expect(link(page, /^Drill it/)).toHaveAttribute('href', '/drill/parallel');
    await expect(region(page, 'Words kept')).toContainText('Turn 2: Find a parallel play');
    await expect(main).not.toContainText(/HOME|JO|equity|\d\.\d/);
    await button(page, 'Show 1 word from the puzzles').click();
    await expect(region(page, 'Words kept')).toContainText('Turn 2: the main word, JO for 36');
    await expectAccessible(page);
  });

  await test.step('is told why', async () => {
    await link(page, /^Turn 2\b(?!:)/).click();
    await button(page, 'Show me').click();
    await expect(main).toContainText('HOME fits alongside HONE, making HE too');
    await expect(page.getByRole('gridcell', { name: /suggested/ })).toHaveCount(4);
    await expect(main).not.toContainText('equity');
    await expectAccessible(page);
    await page.keyboard.press('ArrowLeft');
    await expect(page.getByRole('heading', { name: 'Turn 1 of 2' })).toBeVisible();
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('heading', { name: 'Turn 2 of 2' })).toBeVisible();

    await link(page, 'Try this turn again').click();
    await button(page, 'Clue').click();
    await expect(main).toContainText('Look for a word that lies alongside another');
    await tryMove(page, '7I HOME');
    await expect(main).toContainText('You found it');
    await link(page, 'Answer').click();
    await expect(main).toContainText('HOME fits alongside HONE');
    await page.getByRole('radio', { name: 'All words' }).check();
    await expect(page.getByRole('list', { name: 'Moves' })).toContainText('equity');
  });

  await test.step('gets the word card and the board card', async () => {
    await page.goto('/');
    await link(page, 'All kept words').click();
    await link(page, 'Study them').click();
    await expect(page.getByText('What goes after J?')).toBeVisible();
    await page.getByRole('textbox').fill('o');
    await page.keyboard.press('Enter');
    await expect(main).toContainText(/sweetheart.*Takes B E G R T W Y after it/);
    await button(page, /^Easy/).click();

    await expect(page.getByText('From your game. Find a parallel play.')).toBeVisible();
    await tryMove(page, '7I HOME');
    await expect(page.getByText('Found! HOME scores 22 points.')).toBeVisible();
    await button(page, /^Easy/).click();
    await expect(page.getByText('You studied 2 cards')).toBeVisible();
  });

  const practised = await test.step('meets the word in a practice game', async () => {
    await button(page, 'Practise in a game').click();
    await expect(page.getByText('One of your words is here.')).toBeVisible();
    const { word, move, play } = await setUpAt(server.app, page.url().split('/').at(-1)!, 0);
    expect(word).toBe('JO');
    await typeMove(page, move);
    await expect(page.getByText('You found JO! That counts as its review.')).toBeVisible();
    return play.score;
  });

  await test.step('plays it in a ranked game, and sees what it earned', async () => {
    dealer.willDeal('EHJMOUV AEHINOT');
    const game = await ann.post('/games', { seats: [{ kind: 'me' }, { kind: 'bot', level: 'beginner' }] });
    await page.goto(`/games/${game.id}`);
    await typeMove(page, '8G JO');
    await expect(page.getByText('You played JO, a word you kept!')).toBeVisible();

    await page.goto('/progress');
    await expect(region(page, 'From your games')).toContainText(/Learned1.*Used in play1/);
    await expect(page.getByRole('row', { name: `JO 18 ${practised}` })).toBeVisible();
    await expect(region(page, 'Your habits')).toContainText('You found 0 of 1 parallel play');
    await expectAccessible(page);
    await page.goto('/');
    await expect(region(page, 'Just kept')).toContainText('sweetheart');
  });
});
