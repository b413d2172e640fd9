import { expect } from '@playwright/test';
import { makePlay } from '../../src/crossword/notation.ts';
import { allPlays } from '../../src/engine/moves.ts';
import { loadLexicon } from '../../src/node/load-lexicon.ts';
import { dailySecret, keepWords, setUpAt } from '../support/practice.ts';
import { expectAccessible } from './support/accessibility.ts';
import { signIn, test } from './support/fixtures.ts';
import { typeMove } from './support/table.ts';

test.use({ serverOptions: { now: () => Date.parse('2030-01-15T12:00Z') } });

test('a practice game sets up kept words, gives a clue, cheers a find and shows a miss', async ({ page, server }) => {
  const ann = await server.guest('Ann');
  await keepWords(server.app, ann.user.id, ['PICTURE', 'ZEBRA', 'QUARTZ', 'FJORD']);
  await signIn(page, ann);
  await page.goto('/kept-words');
  await page.getByRole('button', { name: 'Practise in a game' }).click();
  await expect(page.getByText('One of your words is here.')).toBeVisible();
  const id = page.url().split('/').at(-1)!;
  const first = await setUpAt(server.app, id, 0);
  await expect(page.getByRole('main')).not.toContainText(first.word);

  await page.getByRole('button', { name: 'Clue' }).click();
  await page.getByRole('button', { name: 'Give me a clue' }).click();
  await expect(page.getByRole('dialog')).toContainText(`It has ${first.word.length} letters`);
  await expectAccessible(page);
  await page.reload();
  await typeMove(page, first.move);
  await expect(page.getByText(`You found ${first.word}! After a clue, that counts as a Hard review.`)).toBeVisible();
  await expect(page.getByText(`That earned ${first.play.score} points in practice.`)).toBeVisible();

  await expect(page.getByText('One of your words is here.')).toBeVisible();
  const second = await setUpAt(server.app, id, 2);
  await typeMove(page, 'pass');
  await page.getByRole('button', { name: 'Show me' }).click();
  await expect(page.getByRole('dialog', { name: new RegExp(`^${second.word},`) }).getByRole('grid')).toBeVisible();
  await expectAccessible(page);

  await ann.post(`/games/${id}/resign`, {});
  await page.reload();
  await expect(page.getByRole('region', { name: 'Your words' })).toContainText(`Found: ${first.word}`);
  await expect(page.getByRole('region', { name: 'Your words' })).toContainText(`Missed: ${second.word}`);
  await page.goto('/progress');
  await expect(page.getByRole('row', { name: `${first.word} 0 ${first.play.score}` })).toBeVisible();
  await expectAccessible(page);
});

test('a visitor tries the daily puzzle, gets a clue, solves it and keeps its word', async ({ page, server }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Try today’s puzzle' }).click();
  await expect(page.getByText('4 tries left')).toBeVisible();
  const { position, answer, move } = await dailySecret(server.app, '2030-01-15');
  const weak = allPlays(position, loadLexicon()).at(-1)!;
  const box = page.getByRole('textbox', { name: 'Type a move' });
  await box.fill(makePlay({ ...weak.move, tiles: weak.tiles }));
  await box.press('Enter');
  await expect(page.getByText(`${weak.score}, not ${answer.score}. A clue:`)).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByText('3 tries left')).toBeVisible();
  await box.fill(move);
  await box.press('Enter');
  await expect(page.getByText('Solved on try 2! Your streak: 1 day.')).toBeVisible();
  await page.getByRole('button', { name: `Keep ${answer.word}` }).click();
  await expect(page.getByRole('button', { name: `${answer.word} is kept` })).toBeVisible();
  await expectAccessible(page);
  await page.goto('/');
  await expect(page.getByRole('link', { name: /^Daily puzzle/ })).toContainText('Solved · 1 day in a row');
});
