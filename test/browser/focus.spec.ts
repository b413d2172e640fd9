import { expect, type Page } from '@playwright/test';
import { deckOf, numberedNotes } from '../support/study.ts';
import { signIn, test } from './support/fixtures.ts';
import { pressAfresh } from './support/gestures.ts';
import { repliesShown } from './support/network.ts';
import { announcements, square, startGame } from './support/table.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const focused = (page: Page) => page.locator(':focus');

/** Presses a button by keyboard. Whatever that does, something on the page has the focus afterwards. */
async function act(page: Page, name: string | RegExp) {
  await expect(button(page, name).last()).toBeEnabled();
  await button(page, name).last().focus();
  await pressAfresh(page, 'Enter');
  await repliesShown(page);
  await expect(focused(page), `the focus after ${name}`).toHaveCount(1);
}

test('after a hint the focus is on the board, where Enter plays it', async ({ page, server, dealer }) => {
  dealer.willDeal('ACEIOST DOGREQU');
  await startGame(server, page, { seats: [{ kind: 'me' }, { kind: 'bot', level: 'beginner' }] });
  for (const name of ['Shuffle', 'Hint', 'Close']) await act(page, name);
  await expect(button(page, 'Hint')).toBeFocused();
  for (const name of ['Hint', 'Show clue 2', 'Show clue 3', 'Show clue 4', 'Show the play', 'Put it on the board'])
    await act(page, name);
  await expect(square(page, 'H8')).toBeFocused();
  await pressAfresh(page, 'Enter');
  await expect(announcements(page).first()).toContainText('You played');
});

test('after Play, Pass and Exchange the focus is on the board', async ({ page, server, dealer }) => {
  dealer.willDeal('ACEIOST DOGREQU');
  const { ben, move } = await startGame(server, page);
  await page.getByRole('textbox', { name: 'Type a move' }).fill('8H CAT');
  for (const actions of [['Play 10'], ['Pass', 'Pass'], ['Exchange', /^[A-Z]$/, 'Exchange 1 tile']]) {
    for (const name of actions) await act(page, name);
    await expect(square(page, 'H8')).toBeFocused();
    await move(ben, 'pass');
  }
  for (const name of ['Game menu', 'How to play', 'Close', 'Game menu', 'Resign', 'Resign']) await act(page, name);
  await expect(button(page, 'Game menu')).toBeFocused();
  await act(page, 'Rematch');
});

test('on a shared device the focus goes to the cover, and from it to the board', async ({ page, server }) => {
  await startGame(server, page, { seats: [{ kind: 'me' }, { kind: 'local', name: 'Cy' }] });
  await act(page, 'Show Ann’s tiles');
  await expect(square(page, 'H8')).toBeFocused();
  for (const name of ['Pass', 'Pass']) await act(page, name);
  await expect(button(page, 'Show Cy’s tiles')).toBeFocused();
});

test('study, decks and Hangman keep the focus too', async ({ page, server }) => {
  const learner = await server.guest();
  await signIn(page, learner);
  const { deckId } = await deckOf(server.app, learner.user, numberedNotes(2));
  const hangman = await learner.post('/hangman/games', {});
  for (const [path, ...actions] of [
    ['/study/all', 'Show answer', /^Easy/, 'Undo', 'Suspend this card', 'Show answer', /^Easy/],
    [`/decks/${deckId}/round`, 'Start', 'Check', 'Finish now', 'Play again'],
    [`/decks/${deckId}`, 'Share', 'Make a link', 'Turn the link off', 'Close', /^Q1/, 'Delete', 'Delete'],
    [`/hangman/games/${hangman.id}`, 'E', 'Give up', 'Give up'],
  ] as const) {
    await page.goto(path);
    for (const name of actions) await act(page, name);
  }
});
