import { expect, type Page } from '@playwright/test';
import { test } from './support/fixtures.ts';

/** Fills in an operation's form, runs it, and reads the reply off the page. */
async function execute(page: Page, operation: string, parameters: Record<string, string> = {}) {
  const block = page.locator(`.opblock[id$="-${operation}"]`);
  await block.locator('.opblock-summary-control').click();
  for (const [name, value] of Object.entries(parameters)) {
    const row = block.locator(`tr[data-param-name="${name}"]`);
    if (name === 'across') await row.locator('select').selectOption(value);
    else await row.locator('input').fill(value);
  }

  const result = block.locator('.live-responses-table .response-col_description pre').first();
  // The form takes in what was typed only after a pause.
  await page.clock.runFor(500);
  await block.getByRole('button', { name: 'Execute' }).click();
  const reply = JSON.parse(await result.innerText());
  await block.getByRole('button', { name: 'Clear' }).click();
  await block.locator('.opblock-summary-control').click();
  return reply;
}

test('three players play through the explorer, to the end and into the rankings', async ({ page }) => {
  test.slow();
  await page.clock.install();
  await page.goto('/_ah/api/explorer');
  await expect(page.locator('.opblock')).toHaveCount(11);
  const players = ['Ann', '<b>', 'José'];
  const { gameid } = await execute(page, 'new_unstarted_game');
  for (const user_name of players) {
    expect(await execute(page, 'create_user', { user_name })).toEqual({ message: `User ${user_name} created!` });
    await execute(page, 'add_user', { gameid, user_name });
  }
  const word = (await execute(page, 'start_game', { gameid })).user_letters.slice(0, 3);
  const played = await execute(page, 'make_move', { gameid, user_name: 'Ann', word, x: '0', y: '0', across: 'true' });
  expect(played).toMatchObject({ y0: `${word}_______`, user_turn: '<b>' });

  for (const user_name of ['<b>', 'José', 'Ann']) await execute(page, 'make_move', { gameid, user_name, word: '' });
  expect(await execute(page, 'get_game', { gameid })).toMatchObject({ status: 'over', winners: ['Ann'] });
  expect((await execute(page, 'get_user_rankings')).rankings).toEqual([
    { name: 'Ann', wins: 1, losses: 0 },
    { name: '<b>', wins: 0, losses: 1 },
    { name: 'José', wins: 0, losses: 1 },
  ]);
});
