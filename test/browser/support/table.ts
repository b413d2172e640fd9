import { expect, type Locator, type Page } from '@playwright/test';
import type { GameDetails, NewGame } from '../../../src/contract/games.ts';
import type { ApiClient } from '../../support/api-client.ts';
import type { TestServer } from '../../support/test-server.ts';
import { signIn } from './fixtures.ts';

/** A square of the board by its name, such as `H8`. */
export function square(page: Page, name: string) {
  return page.getByRole('gridcell', { name: new RegExp(`^${name},`) });
}

export function rack(page: Page) {
  return page.getByRole('group', { name: 'Your rack' });
}

/** The first tile on the rack with this letter, or `Blank`. */
export function rackTile(page: Page, name: string) {
  return rack(page).getByRole('button', { name, exact: true }).first();
}

/** The rack from left to right: `?` for a blank, and `_` for the place of a tile that is on the board. */
export async function rackOrder(page: Page) {
  const names = await rack(page)
    .getByRole('button')
    .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel!));
  return names.map((name) => (name.includes('on the board') ? '_' : name.replace('Blank', '?'))).join('');
}

export function playButton(page: Page) {
  return page.getByRole('button', { name: /^Play( \d+)?$/ });
}

/** What a screen reader has been told of the moves, an element for each. */
export function announcements(page: Page) {
  return page.getByRole('log', { name: 'Announcements' }).locator('p');
}

/** Plays a move such as `8H WORD` through the box of a desktop screen, and waits until it is taken. */
export async function typeMove(page: Page, move: string) {
  const box = page.getByRole('textbox', { name: 'Type a move' });
  await box.fill(move);
  await box.press('Enter');
  await expect
    .poll(() => box.evaluateAll((boxes) => boxes.map((one) => (one as HTMLInputElement).value).join('')))
    .toBe('');
}

export async function centreOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Starts a game through the API and opens it on the page, signed in as Ann. Ben takes an open seat. */
export async function startGame(server: TestServer, page: Page, wish: Partial<NewGame> = {}) {
  const [ann, ben] = [await server.guest('Ann'), await server.guest('Ben')];
  const { id, invitation }: GameDetails = await ann.post('/games', {
    seats: [{ kind: 'me' }, { kind: 'open' }],
    ...wish,
  });
  if (invitation) await ben.post(`/invitations/${invitation}/accept`);
  await signIn(page, ann);
  await page.goto(`/games/${id}`);
  await expect(page.getByRole('grid')).toBeVisible();

  /** Makes a move through the API, behind the page's back. */
  async function move(player: ApiClient, text: string) {
    const { view }: GameDetails = await player.get(`/games/${id}`);
    await player.post(`/games/${id}/moves`, { kind: 'typed', turn: view.turn, text });
  }
  return { id, ann, ben, move };
}
