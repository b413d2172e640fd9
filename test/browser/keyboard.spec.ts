import { expect, type Page } from '@playwright/test';
import type { Hints } from '../../src/contract/game-play.ts';
import type { GameDetails } from '../../src/contract/games.ts';
import { squareName } from '../../src/crossword/board.ts';
import { makePlay } from '../../src/crossword/notation.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { tabTo } from './support/gestures.ts';
import { announcements, rackOrder, rackTile, square, startGame } from './support/table.ts';

async function press(page: Page, key: string, times = 1) {
  for (let done = 0; done < times; done++) await page.keyboard.press(key);
}

async function playOnGrid(page: Page, { tiles, across }: Hints['plays'][number]) {
  const first = tiles[0]!;
  await tabTo(page, page.getByRole('grid'), 'Shift+Tab');
  await press(page, 'Home');
  await press(page, 'PageUp');
  await press(page, 'ArrowRight', first.x);
  await press(page, 'ArrowDown', first.y);
  await expect(square(page, squareName(first))).toBeFocused();
  if (!across) await press(page, 'Space');
  await page.keyboard.type(tiles.map(({ letter }) => letter.toLowerCase()).join(''));
  await press(page, 'Enter');
}

async function playInBox(page: Page, move: string) {
  await tabTo(page, page.getByRole('textbox', { name: 'Type a move' }));
  await page.keyboard.type(move);
  await press(page, 'Enter');
}

test('a visitor plays a whole game against the computer by keyboard alone', async ({ page }) => {
  test.slow();
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Play the computer' })).toBeVisible();
  await expectAccessible(page);
  await tabTo(page, page.getByRole('button', { name: 'Play the computer' }));
  await press(page, 'Enter');
  await expect(page.getByRole('grid')).toBeVisible();
  await expectAccessible(page);

  // The API only chooses the words and tells when the bot has answered. Every move goes in by keys.
  const path = `/api/v1${new URL(page.url()).pathname}`;
  const load = async (): Promise<GameDetails> => (await page.request.get(path)).json();
  let { view } = await load();
  while (view.status === 'playing') {
    const { turn } = view;
    const hints: Hints = await (await page.request.get(`${path}/hints`)).json();
    const play = hints.plays[0];
    if (play && turn % 8 !== 6) await playOnGrid(page, play);
    else await playInBox(page, play ? makePlay(play) : 'pass');
    await expect(async () => {
      ({ view } = await load());
      expect(view.status === 'over' || view.turn === turn + 2).toBe(true);
    }).toPass({ intervals: [100], timeout: 60_000 });
    await expect(announcements(page)).toHaveCount(view.turn);
  }

  expect(view.turn).toBeGreaterThan(15);
  const scores = view.players.map(({ score }) => new RegExp(` ${score}$`));
  await expect(page.getByRole('list', { name: 'Scores' }).getByRole('listitem')).toHaveText(scores);
  await expect(page.getByText(/^The game has ended\./)).toBeAttached();
  await expectAccessible(page);

  await tabTo(page, page.getByRole('link', { name: 'Your games' }), 'Shift+Tab');
  await press(page, 'Enter');
  await tabTo(page, page.getByRole('link', { name: 'Past games' }));
  await press(page, 'Enter');
  await expect(page).toHaveTitle('Past games · Wordkeep');
  await expect(page.getByRole('link', { name: /Beginner bot/ })).toHaveCount(1);
  await expectAccessible(page);
});

test('keys turn the arrow, take tiles back, name a blank, reorder the rack and look a word up', async ({
  page,
  server,
  dealer,
}) => {
  dealer.willDeal('?ACEIOT DOGREQU');
  await startGame(server, page);

  await tabTo(page, rackTile(page, 'A'));
  await press(page, 'Shift+ArrowRight', 2);
  await expect(rackTile(page, 'A')).toBeFocused();
  await press(page, 'Shift+ArrowLeft');
  await expect(rackTile(page, 'A')).toBeFocused();
  expect(await rackOrder(page)).toBe('?CAEIOT');

  await tabTo(page, page.getByRole('grid'), 'Shift+Tab');
  await press(page, 'Space', 2);
  await expect(square(page, 'H8')).toHaveAccessibleName('H8, empty, word times 2, typing down');
  await page.keyboard.type('cot');
  await press(page, 'Backspace', 2);
  await expect(square(page, 'H9')).toBeFocused();
  await page.keyboard.type('?u');
  await expect(square(page, 'H9')).toHaveAccessibleName('H9, U, blank, not yet played');
  await page.keyboard.type('t');
  await press(page, 'Enter');
  await expect(announcements(page)).toHaveText(['You played CUT for 8. From H8, down.']);

  await press(page, 'ArrowUp');
  await press(page, 'Enter');
  await expect(page.getByRole('dialog').getByRole('heading', { name: 'CUT' })).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(square(page, 'H10')).toBeFocused();
});
