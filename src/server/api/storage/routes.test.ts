import { expect, test } from 'vitest';
import { testServer } from '../../../../test/support/fixtures.ts';
import { basicNote, deckOf, numberedNotes, PNG } from '../../../../test/support/study.ts';
import { makeToken } from '../../../app/accounts/credentials.ts';
import { owner } from '../../../app/accounts/owner.ts';

const LIMIT = 100_000;
const full = { status: 400, code: 'storage-limit' };
const noteOf = (length) => basicNote('Q', 'a'.repeat(length));
const csvOf = (cards) => Buffer.from(Array.from({ length: cards }, (_, at) => `Q${at},A${at}`).join('\n'));

async function table() {
  const server = await testServer({ storageLimit: LIMIT });
  const host = server.stranger();
  host.user = await owner(server.app);
  host.headers.authorization = `Bearer ${(await makeToken(server.app, host.user, { label: 'Test' })).secret}`;
  return { server, host, ada: await server.guest('Ada') };
}

test('what a player stores is counted as it comes and goes', async () => {
  const { ada } = await table();
  const bytes = async () => (await ada.get('/me/storage')).bytes;
  expect(await ada.get('/me/storage')).toEqual({ bytes: 0, limit: LIMIT, parts: { decks: 0, uploads: 0, games: 0 } });
  const deck = await ada.post('/decks', { name: 'Deck' });
  const note = await ada.post(`/decks/${deck.id}/notes`, noteOf(10_000));
  const withNote = await bytes();
  // Its text is held twice: as written, and for searching.
  expect(withNote).toBeCloseTo(20_500, -3);
  await ada.put(`/notes/${note.id}`, noteOf(5000));
  expect(await bytes()).toBe(withNote - 10_000);
  await ada.delete(`/notes/${note.id}`);
  expect(await bytes()).toBe(0);
  await ada.post(`/decks/${deck.id}/media`, Buffer.concat([PNG, Buffer.alloc(30_000)]));
  expect(await bytes()).toBeCloseTo(30_400, -3);
  await ada.delete(`/decks/${deck.id}`);
  expect(await bytes()).toBe(0);
});

test('an import that does not fit leaves nothing, and the owner has no limit', async () => {
  const { ada, host } = await table();
  await expect(ada.post('/imports', csvOf(200))).rejects.toThrow('a player can store 98 kB on this server');
  expect([await ada.get('/decks'), (await ada.get('/me/storage')).bytes]).toEqual([[], 0]);
  expect(await ada.post('/imports', csvOf(100))).toMatchObject({ added: 100 });
  expect(await host.post('/imports', csvOf(200))).toMatchObject({ added: 200 });
  expect((await host.get('/me/storage')).limit).toBeNull();
});

test('a player past the limit can add nothing, but can study, play, correct, export and delete', async () => {
  const { server, ada, host } = await table();
  const { deckId, notes } = await deckOf(server.app, ada.user, numberedNotes(200));
  const shared = await deckOf(server.app, host.user, numberedNotes(1));
  const { token } = await host.put(`/decks/${shared.deckId}/share`);
  const gcg = '#player1 a A\n#player2 b B\n>a: ACTEINS 8H CAT +10 10\n';
  const before = await ada.get('/me/storage');
  for (const [method, path, body] of [
    ['POST', `/decks/${deckId}/notes`, noteOf(1)],
    ['PUT', `/notes/${notes[0].id}`, noteOf(100)],
    ['PATCH', `/decks/${deckId}/notes`, { action: 'tag', tags: ['more'] }],
    ['POST', `/decks/${deckId}/media`, PNG],
    ['POST', '/imports', csvOf(1)],
    ['POST', `/shared-decks/${token}/copy`],
    ['POST', '/ready-made-decks/q-without-u'],
    ['POST', '/reviews', Buffer.from(gcg)],
  ]) {
    await expect(ada.call(method, path, body), path).rejects.toMatchObject(full);
  }
  expect(await ada.get('/me/storage')).toEqual(before);

  const { card } = await ada.get(`/study/next?deckId=${deckId}`);
  await ada.put(`/cards/${card.id}/reviews/1`, { grade: 3 });
  await ada.post('/games', { seats: [{ kind: 'me' }, { kind: 'bot', level: 'beginner' }] });
  await ada.post('/hangman/games', { difficulty: 'easy' });
  await ada.put(`/notes/${notes[1].id}`, basicNote('Q', 'A'));
  expect((await ada.get('/me/export')).decks.find(({ name }) => name === 'Spanish').notes).toHaveLength(200);
  expect(await ada.get(`/decks/${deckId}/export?format=csv`)).toContain('Q200,A200');
  await ada.delete(`/decks/${deckId}`);
  expect(await ada.post('/imports', csvOf(1))).toMatchObject({ added: 1 });
});

test('only the owner lists and removes players, and cannot remove themselves', async () => {
  const { server, ada, host } = await table();
  const bob = await server.guest('Bob');
  await deckOf(server.app, ada.user, numberedNotes(10));
  await expect(bob.get('/players')).rejects.toMatchObject({ status: 403 });
  await expect(bob.delete(`/players/${ada.user.id}`)).rejects.toMatchObject({ status: 403 });
  expect(await host.get('/players?limit=1')).toMatchObject({
    total: 3,
    players: [{ name: 'Ada', storage: await ada.get('/me/storage') }],
  });
  expect(await host.get('/players?search=BO')).toMatchObject({ total: 1, players: [{ name: 'Bob' }] });
  await expect(host.delete(`/players/${host.user.id}`)).rejects.toMatchObject({ code: 'owner-conflict' });

  await host.delete(`/players/${ada.user.id}`);
  await expect(ada.get('/decks')).rejects.toMatchObject({ status: 401 });
  await expect(host.delete(`/players/${ada.user.id}`)).rejects.toMatchObject({ status: 404 });
  expect((await host.get('/players')).total).toBe(2);
  expect(await server.app.store.db.selectFrom('notes').selectAll().execute()).toEqual([]);
});
