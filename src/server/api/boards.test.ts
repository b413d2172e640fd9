import { expect, test } from 'vitest';
import { testServer } from '../../../test/support/fixtures.ts';
import { newSheet } from '../../crossword/sheet/sheet.ts';
import { lexiconFromBytes } from '../../lexicon/lexicon-bytes.ts';

const sheet = { ...newSheet(['Ada', 'Bob']), title: 'Club night' };

test('a board is saved, changed, listed and deleted, and a stale change is refused', async () => {
  const ada = await (await testServer()).guest();
  const { id, revision } = await ada.post('/boards', { sheet });
  const change = { sheet: { ...sheet, title: 'Final' }, revision };
  const changed = await ada.put(`/boards/${id}`, change);
  expect(await ada.put(`/boards/${id}`, change)).toEqual(changed);
  await expect(ada.put(`/boards/${id}`, { sheet, revision })).rejects.toMatchObject({ status: 409 });
  expect(await ada.get(`/boards/${id}`)).toMatchObject({ revision: 2, sheet: change.sheet });
  expect((await ada.get('/boards')).boards).toMatchObject([{ id, title: 'Final', players: ['Ada', 'Bob'] }]);
  await ada.delete(`/boards/${id}`);
  expect((await ada.get('/boards')).boards).toEqual([]);
});

test('a sheet whose parts disagree is refused', async () => {
  const ada = await (await testServer()).guest();
  const entries = [{ seat: 2, rack: '', move: { kind: 'pass' }, note: '' }];
  await expect(ada.post('/boards', { sheet: { ...sheet, entries } })).rejects.toThrow('no seat without a player');
});

test('a link shows a stranger the sheet alone, until it is ended or its owner leaves', async () => {
  const server = await testServer();
  const [ada, stranger] = [await server.guest(), server.stranger()];
  const share = `/boards/${(await ada.post('/boards', { sheet })).id}/share`;
  const first = await ada.put(share);
  expect(await ada.put(share)).toEqual(first);
  expect(await stranger.get(`/shared-boards/${first.token}`)).toEqual({ sheet });
  await ada.delete(share);
  const second = await ada.put(share);
  await expect(stranger.get(`/shared-boards/${first.token}`)).rejects.toMatchObject({ status: 404 });
  await ada.send('DELETE', '/me', {});
  await expect(stranger.get(`/shared-boards/${second.token}`)).rejects.toMatchObject({ status: 404 });
  await expect.poll(() => server.app.store.db.selectFrom('boards').select('id').execute()).toEqual([]);
});

test("a guest's boards follow them into an account, and are in its export", async () => {
  const server = await testServer();
  const [ada, guest] = [await server.guest(), await server.guest('Visitor')];
  const account = { name: 'Ada', password: 'correct horse' };
  await ada.post('/accounts', account);
  await guest.post('/boards', { sheet });
  await guest.post('/sessions', account);
  expect((await ada.get('/me/export')).boards).toMatchObject([{ sheet, isShared: false }]);
});

test('boards count towards storage', async () => {
  const server = await testServer({ storageLimit: 2000 });
  const bob = await server.guest('Bob');
  const { id } = await bob.post('/boards', { sheet });
  expect((await bob.get('/me/storage')).parts.uploads).toBe(300 + JSON.stringify(sheet).length);
  const long = { sheet: { ...sheet, note: 'x'.repeat(2000) }, revision: 1 };
  await expect(bob.put(`/boards/${id}`, long)).rejects.toMatchObject({ code: 'storage-limit' });
  await expect(bob.post('/boards', long)).rejects.toMatchObject({ code: 'storage-limit' });
});

test('a Latin-1 file is read with its notes, for the board and for an analysis', async () => {
  const ada = await (await testServer()).guest();
  const file = Buffer.from(
    '#player1 a Zoë\r\n#player2 b B\r\n>a: ACT 8H CAT +12 12\r\n#note Très <b>bien\r\n',
    'latin1',
  );
  expect(await ada.post('/board-files', file)).toMatchObject({
    sheet: { players: ['Zoë', 'B'], entries: [{ score: 12, note: 'Très <b>bien' }] },
    warnings: [{ kind: 'wrong-score' }],
  });
  expect((await ada.post('/reviews', file)).review.notes).toEqual([{ afterTurn: 1, text: 'Très <b>bien' }]);
});

test('anyone can download a lexicon, and need not do so twice', async () => {
  const server = await testServer();
  const [{ id, name }] = (await server.stranger().get('/word-lists')).wordLists;
  const url = `${server.url}/api/v1/word-lists/${id}/lexicon`;
  const reply = await fetch(url);
  const bytes = new Uint8Array(await reply.arrayBuffer());
  const lexicon = lexiconFromBytes(bytes);
  expect([lexicon.name, lexicon.has('owl'), lexicon.has('owlx')]).toEqual([name, true, false]);
  expect([lexicon.isOffensive('shit'), lexicon.isOffensive('owl')]).toEqual([true, false]);
  expect(() => lexiconFromBytes(bytes.subarray(0, 9999))).toThrow('cut short');
  expect(reply.headers.get('cache-control')).toBe('public, no-cache');
  expect((await fetch(url, { headers: { 'if-none-match': reply.headers.get('etag') } })).status).toBe(304);
});
