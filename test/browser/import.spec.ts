import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import iconv from 'iconv-lite';
import { makeAnkiPackage, REVERSED } from '../support/anki-package.ts';
import { PNG } from '../support/deck-files.ts';
import { expectAccessible } from './support/accessibility.ts';
import { signIn, test } from './support/fixtures.ts';

async function drop(page: Page, name: string, bytes: Uint8Array) {
  await expect(page.getByText('Choose a file, or drop it here')).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
}

test('a stranger drops a package, sees what is left out, and imports it', async ({ page }) => {
  const notes = [
    {
      type: REVERSED,
      fields: ['el faro <img src="faro.png">', 'lighthouse <img src="map.svg">'],
      cards: [{ type: 2, due: 60, ivl: 30, reviews: [{ id: 1.7e12, ease: 3 }] }, {}],
    },
  ];
  await page.goto('/import');
  await expect(page.getByRole('heading', { name: /^Import/, level: 1 })).toBeVisible();
  await expectAccessible(page);
  await drop(
    page,
    'coast.apkg',
    makeAnkiPackage(notes, { media: { 'faro.png': PNG, 'map.svg': Buffer.from('<svg/>') } }),
  );
  await expect(page.getByText('2 cards with their due dates and 1 past review, 1 media file.')).toBeVisible();
  await expect(page.getByText(/Left out 1 media file.*map\.svg/)).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Deck name').fill('Coast');
  await page.getByRole('button', { name: 'Import 2 cards' }).click();
  await expect(page.getByRole('heading', { name: 'Coast is ready' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Open the deck' }).click();
  await expect(page.getByRole('heading', { name: 'Coast', level: 1 })).toBeVisible();
});

test('on a phone, a pasted list is corrected and its columns are changed', async ({ phone }) => {
  await phone.goto('/import');
  await phone.getByLabel('Or paste a list').fill('Spanish,English\nperro,dog\ngato');
  await phone.getByRole('button', { name: 'Preview the list' }).tap();
  await expect(phone.getByRole('alert')).toContainText('Line 3 has no answer');
  await expectAccessible(phone);
  await phone.getByRole('button', { name: 'Edit the list' }).tap();
  await expect(phone.getByLabel('Or paste a list')).toHaveValue(/gato$/);
  await phone.getByLabel('Or paste a list').fill('Spanish,English\nperro,dog\ngato,<b>cat</b>');
  await phone.getByRole('button', { name: 'Preview the list' }).tap();
  await expect(phone.getByLabel('The first row names the columns')).toBeChecked();
  await phone.getByLabel('Front', { exact: true }).selectOption('2');
  await expect(phone.getByRole('cell')).toHaveText(['dog', 'perro', '<b>cat</b>', 'gato']);
  await expectAccessible(phone);
  await phone.getByRole('button', { name: 'Import 2 cards' }).tap();
  await expect(phone.getByText('2 new cards.')).toBeVisible();
});

test('what was assumed about a file names the control that changes it', async ({ phone }) => {
  await phone.goto('/import');
  const buffer = iconv.encode('turtle\tżółw\nbook\tksiążka\n\nColours\nred\tczerwony', 'windows-1250');
  await phone.locator('input[type=file]').setInputFiles({ name: 'polish.txt', mimeType: 'text/plain', buffer });
  await expect(phone.getByText(/read as windows-125\d.*use “Encoding”/)).toBeVisible();
  await expect(phone.getByText(/heading.*“Colours”.*use “Lines with no separator”/)).toBeVisible();
  await expectAccessible(phone);
  await phone.getByLabel('Encoding').selectOption('windows-1250');
  await phone.getByLabel('Lines with no separator').selectOption('front');
  await expect(phone.getByRole('cell')).toHaveText(['turtle', 'żółw', 'book', 'książka', 'Colours red', 'czerwony']);
  await expect(phone.getByText('To change that')).toHaveCount(0);
  await expect(phone.getByLabel('Encoding')).toBeVisible();
});

test('a long import fills its progress bar', async ({ page }) => {
  const rows = Array.from({ length: 20_000 }, (_, n) => `word ${n}\tmeaning ${n}`);
  await page.goto('/import');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'many.tsv', mimeType: 'text/plain', buffer: Buffer.from(rows.join('\n')) });
  await page.getByRole('button', { name: 'Import 20,000 cards' }).click();
  await page.waitForFunction(() => (document.querySelector('progress')?.value ?? 0) > 0);
  await expect(page.getByRole('heading', { name: 'many is ready' })).toBeVisible({ timeout: 60_000 });
});

test('the export dialog says what a format leaves out, and downloads it', async ({ page, server }) => {
  const ann = await server.guest('Ann');
  const { deckId } = await ann.post('/imports?name=Sums', Buffer.from('=1+1,two'));
  await signIn(page, ann);
  await page.goto(`/decks/${deckId}`);
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByLabel(/CSV.*Leaves out formatting, media/).check();
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('Sums.csv');
  expect(readFileSync(await download.path(), 'utf8')).toContain("'=1+1,two");
});

test('a second pasted list makes a deck of its own, unless asked to update the first', async ({ phone }) => {
  async function paste(list: string) {
    await phone.goto('/import');
    await phone.getByLabel('Or paste a list').fill(list);
    await phone.getByRole('button', { name: 'Preview the list' }).tap();
  }
  async function importInto(name: string) {
    await expect(phone.getByLabel('Deck name')).toHaveValue(name);
    await phone.getByRole('button', { name: 'Import 1 card' }).tap();
    await expect(phone.getByRole('heading', { name: `${name} is ready` })).toBeVisible();
  }
  await paste('cat,gato');
  await importInto('Imported cards');
  await paste('cat,chat');
  await importInto('Imported cards (2)');
  await paste('cat,el gato');
  await phone.getByLabel('Update my deck Imported cards').check();
  await expectAccessible(phone);
  await importInto('Imported cards');
  await expect(phone.getByText('No new cards, 1 updated.')).toBeVisible();
});
