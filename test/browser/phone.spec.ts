import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { dragByTouch } from './support/gestures.ts';
import { announcements, centreOf, playButton, rack, rackOrder, rackTile, square, startGame } from './support/table.ts';

const AGAINST_A_BOT = { seats: [{ kind: 'me' as const }, { kind: 'bot' as const, level: 'beginner' as const }] };

test('the board, the rack and Play fit without scrolling', async ({ server, phone }) => {
  await startGame(server, phone, AGAINST_A_BOT);
  await expectAccessible(phone);

  // Also with the browser's own bars taking a share, and on its side.
  for (const [width, height, leastBoard] of [
    [360, 640, 350],
    [360, 520, 256],
    [640, 320, 300],
  ] as const) {
    await phone.setViewportSize({ width, height });
    for (const part of [phone.getByRole('grid'), rack(phone), playButton(phone)]) {
      await expect(part).toBeInViewport({ ratio: 0.999 });
    }
    expect((await phone.getByRole('grid').boundingBox())!.width).toBeGreaterThan(leastBoard);
    expect(await phone.getByRole('main').evaluate((main) => main.scrollHeight)).toBe(height);
  }
});

test('the board comes closer as a tile goes down, so that squares are as wide as a thumb', async ({
  server,
  phone,
  dealer,
}) => {
  dealer.willDeal('RETAINS DOGREQU');
  await startGame(server, phone);
  const widthOf = async (name: string) => (await square(phone, name).boundingBox())!.width;

  await square(phone, 'H8').tap();
  expect(await widthOf('H8')).toBeGreaterThanOrEqual(44);
  for (const letter of 'RETAINS') await rackTile(phone, letter).tap();
  await expect(square(phone, 'N8')).toBeInViewport({ ratio: 0.9 });
  await expect(phone.getByText('RETAINS 16 + all tiles 50 = 66')).toBeVisible();
  await expectAccessible(phone);

  await phone.getByRole('button', { name: 'Show the whole board' }).tap();
  await expect(square(phone, 'A1')).toBeInViewport({ ratio: 0.9 });
  await phone.getByRole('button', { name: 'Magnify the board' }).tap();
  await playButton(phone).tap();
  await expect(announcements(phone)).toHaveText([/RETAINS for 66/]);
  expect(await widthOf('H8')).toBeLessThan(25);
});

test('rows and columns are labelled, and the labels follow a magnified board', async ({ server, phone }) => {
  await startGame(server, phone);
  for (const _ of ['whole', 'magnified']) {
    await expect(async () => {
      const [column, row] = ['K', '12'].map((label) =>
        phone.locator('[aria-hidden]').getByText(label, { exact: true }),
      );
      const { x, y } = await centreOf(square(phone, 'K12'));
      expect((await centreOf(column!.first())).x).toBeCloseTo(x, -0.5);
      expect((await centreOf(row!.first())).y).toBeCloseTo(y, -0.5);
    }).toPass({ timeout: 20_000 });
    await square(phone, 'K12').tap();
  }
});

test('a device remembers that its player wants the whole board', async ({ server, phone }) => {
  await startGame(server, phone);
  await square(phone, 'H8').tap();
  await phone.getByRole('button', { name: 'Show the whole board' }).tap();
  await phone.reload();
  await square(phone, 'H8').tap();
  await expect(phone.getByRole('button', { name: 'Magnify the board' })).toBeVisible();
});

test('the longest name widens no screen, and leaves the last play in sight', async ({ server, phone, dealer }) => {
  dealer.willDeal('ACEIOST DOGREQU');
  const { ann, ben, move } = await startGame(server, phone);
  await ann.patch('/me', { name: 'M'.repeat(40) });
  await ben.patch('/me', { name: 'W'.repeat(40) });
  await move(ann, 'pass');
  await move(ben, '8H DOG');
  const lastPlay = phone.getByRole('button', { name: /^Moves/ }).getByText('played DOG for 10.');
  expect(await lastPlay.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);

  const { invitation } = await ben.post('/games', { seats: [{ kind: 'me' }, { kind: 'open' }] });
  const challenge = await ben.post('/hangman/links', { phrase: 'cat' });
  const shared = await ann.post('/games', { seats: [{ kind: 'me' }, { kind: 'local', name: 'Cy' }] });
  const { secret } = await ben.post('/me/links');
  const links = [`/join/${invitation}`, `/hangman/links/${challenge.id}`, `/link#${secret}`];
  for (const path of ['/', '/sign-in', '/games/new', `/games/${shared.id}`, ...links]) {
    await phone.goto(path);
    await expect(phone.getByText(/M{40}/).first()).toBeVisible();
    expect(await phone.getByRole('main').evaluate((main) => main.scrollWidth), path).toBe(360);
  }
});

test('a finger reorders the rack, and a tile dropped on another slides beside it', async ({
  server,
  phone,
  dealer,
}) => {
  dealer.willDeal('ACEIOST DOGREQU');
  await startGame(server, phone);

  await dragByTouch(phone, rackTile(phone, 'T'), rackTile(phone, 'A'));
  expect(await rackOrder(phone)).toBe('TACEIOS');
  await dragByTouch(phone, rackTile(phone, 'A'), square(phone, 'H8'));
  await dragByTouch(phone, rackTile(phone, 'T'), square(phone, 'H8'));
  await expect(phone.getByRole('gridcell', { name: /^(G8|I8|H7|H9), T,/ })).toHaveCount(1);
  await dragByTouch(phone, square(phone, 'H8'), rackTile(phone, 'S'));
  expect(await rackOrder(phone)).toBe('_CEIOSA');

  await phone.getByRole('button', { name: 'Recall' }).tap();
  expect(await rackOrder(phone)).toBe('TCEIOSA');
  await expect(async () => {
    await phone.getByRole('button', { name: 'Shuffle' }).tap();
    expect(await rackOrder(phone)).not.toBe('TCEIOSA');
  }).toPass();
});

test('hints, unseen tiles, help and the typed move all open as sheets', async ({ server, phone, dealer }) => {
  dealer.willDeal('ACEIOST DOGREQU');
  await startGame(server, phone, AGAINST_A_BOT);
  const sheet = phone.getByRole('dialog');

  await phone.getByRole('button', { name: 'Hint' }).tap();
  const clues = sheet.getByRole('listitem');
  await expect(sheet.getByRole('radio', { name: 'Words you know' })).toBeChecked();
  await expect(clues).toHaveText([/^Look for .* \d+ points\.$/]);
  const score = /(\d+) points/.exec(await clues.innerText())![1];
  await sheet.getByRole('button', { name: 'Show clue 2' }).tap();
  await sheet.getByRole('button', { name: 'Close' }).tap();
  await expect(phone.getByRole('status').filter({ hasText: /^It uses \d tiles?/ })).toBeVisible();
  await phone.getByRole('button', { name: 'Hint' }).tap();
  await expect(clues).toHaveCount(2);
  for (const [at, name] of ['Show clue 3', 'Show clue 4', 'Show the play'].entries()) {
    await sheet.getByRole('button', { name }).tap();
    await expect(clues).toHaveCount(3 + at);
  }
  await expectAccessible(phone);
  await sheet.getByRole('button', { name: 'Put it on the board' }).tap();
  await expect(playButton(phone)).toHaveText(`Play ${score}`);

  await phone.getByRole('button', { name: '86 in the bag' }).tap();
  await expect(sheet.getByText('93 tiles unseen: 86 in the bag, 7 on other racks.')).toBeVisible();
  await expect(sheet.getByRole('listitem').filter({ hasText: 'E' })).toHaveText('E11');
  await expectAccessible(phone);
  await sheet.getByRole('button', { name: 'Close' }).tap();

  await phone.getByRole('button', { name: 'Game menu' }).tap();
  await expectAccessible(phone);
  await sheet.getByRole('button', { name: 'How to play' }).tap();
  await expectAccessible(phone);
  await sheet.getByRole('button', { name: 'Close' }).tap();

  await phone.getByRole('button', { name: 'Game menu' }).tap();
  await sheet.getByRole('button', { name: 'Type a move' }).tap();
  await phone.keyboard.type('cat\n');
  await expect(sheet.getByRole('alert')).toContainText('Write a move as 8H WORD');
  await sheet.getByRole('textbox').fill('8h cat');
  await phone.keyboard.press('Enter');
  await expect(announcements(phone)).toHaveText([/You played CAT for 10/, /^Beginner bot/]);
  await expect(sheet).toHaveCount(0);
});
