import { expect, type Page } from '@playwright/test';
import { basicNote, deckOf, numberedNotes, PNG } from '../support/study.ts';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP } from './support/devices.ts';
import { signIn, test } from './support/fixtures.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const rowsOn = (page: Page) => page.getByRole('region', { name: 'Cards' }).getByRole('listitem');

/** A tenth of a second of silence. */
const WAV = Buffer.concat([
  Buffer.from('524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000', 'hex'),
  Buffer.alloc(800, 128),
]);

async function attach(page: Page, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Picture or sound').click()]);
  await chooser.setFiles({ name, buffer, mimeType: 'application/octet-stream' });
}

test('a visitor writes a deck, shares it, and corrects it for a pupil', async ({ page, phone }) => {
  await page.goto('/study');
  await expect(page.getByText('No decks yet')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'New deck').click();
  await page.getByLabel('Name').fill('<b>Spanish');
  await page.keyboard.press('Enter');
  await button(page, 'Add a card').click();
  await page.getByText('Both ways').click();
  await page.getByLabel('Front').fill('tree ');
  await attach(page, 'tree.png', PNG);
  await expect(page.getByLabel('Front')).toHaveValue(/^tree !\[\]\(\w+\.png\)$/);
  await page.getByLabel('Back').fill('arbol');
  await attach(page, 'tree.wav', WAV);
  await page.getByLabel('Tags').fill('plants, week 1');
  await expect(page.getByRole('region', { name: 'Preview' }).locator('audio')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Add').click();
  await expect(page.getByText('2 cards added.')).toBeVisible();

  await page.getByText('Cloze').click();
  await page.getByLabel('Text', { exact: true }).fill('Yo soy');
  await button(page, 'Add').click();
  await expect(page.getByRole('alert')).toContainText('Mark at least one part');
  await page.getByLabel('Text', { exact: true }).evaluate((box: HTMLTextAreaElement) => box.setSelectionRange(3, 6));
  await button(page, 'Hide the selection').click();
  await expect(page.getByLabel('Text', { exact: true })).toHaveValue('Yo {{c1::soy}}');
  await page.keyboard.press('Escape');
  await button(page, 'Not now').click();
  await button(page, 'Add').click();
  await expect(page.getByText('1 card added.')).toBeVisible();
  await button(page, 'Close').click();

  await button(page, 'Share').click();
  await button(page, 'Make a link').click();
  const link = await page.getByLabel('Link to this deck').inputValue();
  await expectAccessible(page);
  await button(page, 'Close').click();

  await phone.goto(link);
  await expect(phone.getByRole('heading', { name: '<b>Spanish' })).toBeVisible();
  await expectAccessible(phone);
  await button(phone, 'Add to my decks').tap();
  await phone.getByRole('link', { name: 'Study now' }).tap();
  await expect(phone.getByRole('img', { name: 'Picture' })).toHaveJSProperty('naturalWidth', 1);
  await button(phone, 'Show answer').tap();
  await expect(phone.locator('audio')).toHaveJSProperty('ended', true);
  await phone.getByRole('button', { name: /^Easy/ }).tap();
  await expect(phone.getByText('Yo [...]')).toBeVisible();

  await rowsOn(page).first().click();
  await page.getByLabel('Back').fill('árbol');
  await button(page, 'Save').click();
  await expect(rowsOn(page).first()).toContainText('árbol');
  await phone.goto(link);
  await expect(rowsOn(phone).first()).toContainText(/árbol.*In \d+ days/);
  await expectAccessible(phone);

  await button(page, 'Share').click();
  await button(page, 'Turn the link off').click();
  await expect(button(page, 'Make a link')).toBeVisible();
  await phone.goto(link);
  await expect(phone.getByText('This link does not lead to a deck')).toBeVisible();
});

test('what is typed in the editor shows as typed, before and after a picture is added', async ({ page, server }) => {
  const learner = await server.guest();
  await signIn(page, learner);
  const { deckId } = await deckOf(server.app, learner.user, [basicNote('tree', 'árbol')]);
  await page.goto(`/decks/${deckId}`);
  await button(page, 'Add a card').click();
  const preview = page.getByRole('region', { name: 'Preview' });
  await page.getByLabel('Front').fill('2*3*4 List<String> ');
  await expect(preview).toContainText('2*3*4 List<String>');
  await attach(page, 'tree.png', PNG);
  await expect(preview.getByRole('img', { name: 'Picture' })).toBeVisible();
  await page.getByLabel('Back').fill('__init__');
  await button(page, 'Add').click();
  await expect(rowsOn(page).filter({ hasText: '2*3*4 List<String>' })).toContainText('__init__');
});

test('cards are searched, suspended and deleted, and so is a deck', async ({ page, server }) => {
  const learner = await server.guest();
  await signIn(page, learner);
  const { deckId } = await deckOf(server.app, learner.user, [
    basicNote('tree', 'árbol', {}, ['plants']),
    ...numberedNotes(59),
  ]);
  await page.goto(`/decks/${deckId}`);
  await button(page, 'Next page').click();
  await expect(rowsOn(page)).toHaveCount(10);
  await expectAccessible(page);
  await page.getByLabel('Show').selectOption('plants (1)');
  await expect(rowsOn(page)).toHaveText([/tree/]);
  await page.getByLabel('Show').selectOption('All cards');
  await expect(rowsOn(page)).not.toHaveCount(1);
  await page.getByLabel('Search the cards').fill('ARBOL');
  await expect(rowsOn(page)).toHaveText([/tree/]);

  await rowsOn(page).click();
  await button(page, 'Suspend').click();
  await expect(button(page, 'Bring back')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Delete').click();
  await page.getByRole('dialog', { name: 'Delete 1 card?' }).getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No card matches.')).toBeVisible();

  await button(page, 'More').click();
  await button(page, 'Delete the deck').click();
  await button(page, 'Delete').click();
  await expect(page.getByText('No decks yet')).toBeVisible();
});

test('the notes that a search finds are tagged, then deleted, together', async ({ phone, server }) => {
  const learner = await server.guest();
  await signIn(phone, learner);
  const { deckId } = await deckOf(server.app, learner.user, numberedNotes(12));
  await phone.goto(`/decks/${deckId}`);
  await phone.getByLabel('Search the cards').fill('q1');
  await expect(rowsOn(phone)).toHaveCount(4);
  await button(phone, 'Change them all').tap();
  await phone.getByLabel('Tags', { exact: true }).fill('week 1');
  await expectAccessible(phone);
  await button(phone, 'Tag 4 notes').tap();
  await phone.getByLabel('Search the cards').fill('');
  await expect(rowsOn(phone)).toHaveCount(12);

  await phone.getByLabel('Show').selectOption('week_1 (4)');
  await button(phone, 'Change them all').tap();
  await phone.getByLabel('What to do').selectOption('Delete');
  await button(phone, 'Delete 4 notes').tap();
  await button(phone, 'Delete').tap();
  await expect(rowsOn(phone)).toHaveCount(8);
});

test("settings start in the device's time zone, and change the day's cards", async ({ openPage, server }) => {
  const page = await openPage({ ...DESKTOP, timezoneId: 'America/New_York' });
  const learner = await server.guest();
  await signIn(page, learner);
  await deckOf(server.app, learner.user, numberedNotes(30));
  await deckOf(server.app, learner.user, numberedNotes(3), 'Capitals of the world');
  await page.goto('/study');
  await expect(page.getByText('23 cards for today')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Study settings').click();
  await expect(page.getByLabel('Time zone')).toHaveValue('America/New_York');
  await page.getByLabel('New cards a day').fill('5');
  await page.getByRole('slider').fill('85');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByText('8 cards for today')).toBeVisible();
  expect(await learner.get('/study/settings')).toMatchObject({ retention: 0.85, timeZone: 'America/New_York' });
});

test('a copy says where it came from, and takes an update that removes a studied side', async ({ phone, server }) => {
  const [teacher, pupil] = [await server.guest('Tess'), await server.guest('Pip')];
  const { deckId, notes } = await deckOf(server.app, teacher.user, [basicNote('tree', 'árbol', { reversed: true })]);
  const { token } = await teacher.put(`/decks/${deckId}/share`);
  const copy = await pupil.post(`/shared-decks/${token}/copy`);
  const [note] = (await pupil.get(`/decks/${copy.deckId}/notes`)).notes;
  await pupil.put(`/cards/${note.cards[1].id}/reviews/1`, { grade: 4 });
  await teacher.put(`/notes/${notes[0]!.id}`, basicNote('tree', 'el árbol'));

  await signIn(phone, pupil);
  await phone.goto('/study');
  await expect(phone.getByText('Updates')).toBeVisible();
  await phone.getByRole('link', { name: 'Spanish', exact: true }).tap();
  await expect(phone.getByText('Copied from Spanish, shared by Tess. It has changed since.')).toBeVisible();
  await expectAccessible(phone);
  const updates: string[] = [];
  phone.on('request', (request) => request.url().endsWith('/copy') && updates.push(request.url()));
  await button(phone, 'Update my copy').dblclick();
  await expect(phone.getByText(/removed 1 card that you had studied/)).toBeVisible();
  await expect(phone.getByText('It is up to date.')).toBeVisible();
  expect(updates).toHaveLength(1);
  await rowsOn(phone).first().tap();
  await expect(phone.getByRole('list', { name: 'Progress' })).toContainText(/1 review\s*No longer in the note/);
});
