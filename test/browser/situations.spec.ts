import { expect, type WebSocketRoute } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { signIn, test } from './support/fixtures.ts';
import { dragByMouse } from './support/gestures.ts';
import { announcements, playButton, rackOrder, rackTile, square, startGame, typeMove } from './support/table.ts';

test.beforeEach(({ dealer }) => dealer.willDeal('?ACEIOT DEGORSU'));

test('a refused play names the word, and leaves the tiles to be mended', async ({ server, page }) => {
  const { id, ann } = await startGame(server, page);
  const before = await ann.get(`/games/${id}`);
  await square(page, 'H8').click();
  await page.keyboard.type('cta\n');
  await expect(page.getByText('CTA is not in the word list.')).toBeVisible();
  await expect(square(page, 'I8')).toHaveAccessibleName('I8, T, 1 point, not accepted');
  expect(await ann.get(`/games/${id}`)).toEqual(before);

  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('at\n');
  await expect(announcements(page)).toHaveText([/You played CAT for 10/]);
});

test('a blank with no letter goes back, and on the rack a named one is a blank again', async ({ server, page }) => {
  await startGame(server, page);
  const picker = page.getByRole('dialog', { name: 'Which letter is the blank?' });
  await rackTile(page, 'Blank').click();
  await square(page, 'H8').click();
  await expect(picker).toBeVisible();
  await expectAccessible(page);
  // A press that begins inside a dialog and ends outside it, as in selecting text, leaves it open.
  await dragByMouse(page, picker.getByRole('heading'), square(page, 'A1'));
  await expect(picker).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(square(page, 'H8')).toHaveAccessibleName(/empty/);

  await dragByMouse(page, rackTile(page, 'Blank'), square(page, 'H8'));
  await picker.getByRole('button', { name: 'Z', exact: true }).click();
  await expect(square(page, 'H8')).toHaveAccessibleName('H8, Z, blank, not yet played');
  await square(page, 'H8').click();
  expect(await rackOrder(page)).toBe('?ACEIOT');
  await square(page, 'I8').click();
  await expect(picker).toBeVisible();
});

test('one tile that forms two words is shown, and then scored, with both', async ({ server, page }) => {
  const { ann, ben, move } = await startGame(server, page);
  await move(ann, '8H TO');
  await move(ben, 'I8 OR');
  await expect(announcements(page)).toHaveCount(2);
  await square(page, 'H9').click();
  await page.keyboard.press('a');
  await expect(page.getByText('AR 2 + TA 2 = 4')).toBeVisible();
  await playButton(page).click();
  await expect(announcements(page).last()).toHaveText(/You played AR for 4\./);
});

test('when an opponent plays on my trial tiles, they return to my rack in my order', async ({ server, page }) => {
  const { ann, ben, move } = await startGame(server, page);
  await move(ann, 'pass');
  await dragByMouse(page, rackTile(page, 'T'), rackTile(page, 'Blank'));
  await square(page, 'F8').click();
  await page.keyboard.type('cat');
  expect(await rackOrder(page)).toBe('_?__EIO');

  await move(ben, '8H DOG');
  await expect(square(page, 'H8')).toHaveAccessibleName('H8, D, 2 points, last move');
  await expect(square(page, 'F8')).toHaveAccessibleName('F8, empty');
  expect(await rackOrder(page)).toBe('T?ACEIO');
});

test('a move sent again, after its reply was lost, is played once', async ({ server, page }) => {
  await page.routeWebSocket(/live/, () => {});
  const { id, ann } = await startGame(server, page);
  await page.route('**/moves', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await square(page, 'H8').click();
  await page.keyboard.type('cat\n');
  await expect(page.getByText('Wordkeep cannot be reached.')).toBeVisible();

  await playButton(page).dblclick();
  await expect(announcements(page)).toHaveText([/You played CAT for 10/]);
  await expect(page.getByText('Ben’s turn.')).toBeVisible();
  expect((await ann.get(`/games/${id}`)).view.turn).toBe(1);
});

test('after a dropped connection the page catches up, with nothing missed or doubled', async ({ server, page }) => {
  let line: WebSocketRoute | undefined;
  let down = false;
  await page.routeWebSocket(/live/, (socket) => {
    if (down) return socket.close();
    line = socket;
    socket.connectToServer();
  });
  const { id, ben, move } = await startGame(server, page);
  await typeMove(page, '8H CAT');

  down = true;
  await line!.close();
  await expect(page.getByText('Reconnecting…')).toBeVisible();
  await move(ben, '8H CATS');
  await ben.post(`/games/${id}/chat`, { text: 'Still there?' });
  await expect(announcements(page)).toHaveCount(1);

  down = false;
  await expect(page.getByText('Reconnecting…')).toHaveCount(0);
  await expect(announcements(page)).toHaveText([/You played CAT/, /Ben played CATS/]);
  await ben.post(`/games/${id}/chat`, { text: 'Good.' });
  await page.getByRole('button', { name: /Chat 2\s+unread/ }).click();
  await expect(page.getByRole('list', { name: 'Messages' }).getByRole('listitem')).toHaveText([
    'Ben Still there?',
    'Ben Good.',
  ]);
});

test('an opponent sees only how many tiles were exchanged', async ({ server, page, phone }) => {
  const { id, ben } = await startGame(server, page);
  await signIn(phone, ben);
  await phone.goto(`/games/${id}`);

  await page.getByRole('button', { name: 'Exchange' }).click();
  for (const name of 'IO') await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Exchange 2 tiles' }).click();
  await expect(page.getByRole('list', { name: 'Moves so far' })).toContainText('exchanged IO');
  await phone.getByRole('button', { name: /Ann exchanged 2 tiles/ }).tap();
  await expect(phone.getByRole('list', { name: 'Moves so far' })).toHaveText('Ann exchanged 2 tiles total 0');
});

test('when the game is over, everyone sees the true racks and what they cost', async ({ server, phone }) => {
  const { ann, ben, move } = await startGame(server, phone, { seats: [{ kind: 'open' }, { kind: 'me' }] });
  for (const player of [ben, ann, ben, ann, ben]) await move(player, 'pass');
  await expect(announcements(phone)).toHaveCount(5);
  await phone.getByRole('button', { name: 'Pass', exact: true }).tap();
  await expect(phone.getByText('This pass ends the game.')).toBeVisible();
  await phone.getByRole('dialog').getByRole('button', { name: 'Pass' }).tap();

  await expect(phone.getByRole('heading', { name: 'Ben won' })).toBeVisible();
  await expect(phone.getByRole('list', { name: 'Tiles left' }).getByRole('listitem')).toHaveText([
    'Ben?ACEIOT−8',
    'YouDEGORSU−9',
  ]);
  await expectAccessible(phone);

  await phone.getByRole('button', { name: /^Moves/ }).tap();
  const lastRow = phone.getByRole('list', { name: 'Moves so far' }).getByRole('listitem').last();
  await expect(lastRow).toHaveText('You tiles left −9 total -9');
  await phone.setViewportSize({ width: 360, height: 320 });
  await expect(lastRow).toBeInViewport({ ratio: 0.9 });
});
