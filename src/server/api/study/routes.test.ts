import { expect, test } from 'vitest';
import type { ApiClient } from '../../../../test/support/api-client.ts';
import { testServer } from '../../../../test/support/fixtures.ts';
import { basicNote, deckOf, numberedNotes, PNG } from '../../../../test/support/study.ts';
import type { Reply } from '../../../contract/contract.ts';

async function classroom() {
  const server = await testServer();
  const [teacher, pupil] = [await server.guest('Teacher'), await server.guest('Pupil')];
  const deck = `/decks/${(await teacher.post('/decks', { name: 'Spanish' })).id}`;
  const { name } = await teacher.post(`${deck}/media`, PNG);
  const note = await teacher.post(`${deck}/notes`, basicNote(`tree ![](${name})`, 'arbol'));
  const { card } = await teacher.get('/study/next');
  const media = /src="\/api\/v1([^"]+)"/.exec(card.html.front)![1]!;
  return { server, teacher, pupil, deck, note, card, media };
}

async function backs(client: ApiClient, path: string) {
  return ((await client.get(path)) as Reply<'findNotes'>).notes.map(({ back }) => back);
}

test("no route reaches another learner's deck, note, card or media", async () => {
  const { server, teacher, pupil, deck, note, card, media } = await classroom();
  await teacher.put(`/cards/${card.id}/reviews/1`, { grade: 3 });
  const before = await teacher.get(`${deck}/notes`);
  const calls: [string, string, unknown?][] = [
    ...['', '/notes', '/tags', '/round'].map((part): [string, string] => ['GET', deck + part]),
    ['PATCH', deck, { name: 'Mine' }],
    ['DELETE', deck],
    ['PUT', `${deck}/share`],
    ['DELETE', `${deck}/share`],
    ['POST', `${deck}/notes`, note],
    ['PATCH', `${deck}/notes`, { action: 'delete' }],
    ['POST', `${deck}/note-preview`, note],
    ['POST', `${deck}/media`, PNG],
    ['GET', `/notes/${note.id}`],
    ['PUT', `/notes/${note.id}`, basicNote('a', 'b')],
    ['DELETE', `/notes/${note.id}`],
    ['GET', `/study/next?deckId=${note.deckId}`],
    ['GET', `/study/next?cardId=${card.id}`],
    ['GET', `/study/progress?deckId=${note.deckId}`],
    ['PUT', `/cards/${card.id}/reviews/2`, { grade: 1 }],
    ['DELETE', `/cards/${card.id}/reviews/1`],
    ['PATCH', `/cards/${card.id}`, { suspended: true }],
    ['GET', media],
  ];
  for (const call of calls) {
    const statuses = [(await pupil.send(...call)).status, (await server.stranger().send(...call)).status];
    expect(statuses, `${call[0]} ${call[1]}`).toEqual([404, 401]);
  }
  expect([await pupil.get('/decks'), (await pupil.get('/study/next')).card]).toEqual([[], null]);
  expect((await pupil.get('/study/progress')).days).toEqual([]);
  expect(await teacher.get(`${deck}/notes`)).toEqual(before);
});

test('media is served as what it is, in ranges, and can run nothing', async () => {
  const { teacher, deck, media } = await classroom();
  const { bytes, headers } = await teacher.send('GET', media);
  expect(bytes).toEqual(PNG);
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'image/png',
    'x-content-type-options': 'nosniff',
    'content-security-policy': "default-src 'none'; sandbox",
  });
  expect(await teacher.send('GET', media, undefined, { range: 'bytes=1-3' })).toMatchObject({
    status: 206,
    body: 'PNG',
  });
  for (const page of ['<svg xmlns="http://www.w3.org/2000/svg"/>', '<html></html>']) {
    await expect(teacher.post(`${deck}/media`, Buffer.from(page))).rejects.toMatchObject({ code: 'unsupported-media' });
  }
});

test('a link gives a copy with its media, and later the corrections', async () => {
  const { server, teacher, pupil, deck, note, card, media } = await classroom();
  await teacher.post(`${deck}/notes`, basicNote('cat', 'gato'));
  await teacher.put(`/cards/${card.id}/reviews/1`, { grade: 4 });
  const link = `/shared-decks/${(await teacher.put(`${deck}/share`)).token}`;
  expect(await server.stranger().get(link)).toEqual({
    name: 'Spanish',
    sharedBy: 'Teacher',
    cards: 2,
    ownDeckId: null,
  });

  const [{ deckId }] = await Promise.all([pupil.post(`${link}/copy`), pupil.post(`${link}/copy`)]);
  expect(await pupil.get('/decks')).toMatchObject([{ id: deckId, cards: 2, counts: { new: 2 }, shareToken: null }]);
  const [tree, cat] = (await pupil.get(`/decks/${deckId}/notes`)).notes;
  await pupil.put(`/cards/${tree.cards[0].id}/reviews/1`, { grade: 1 });
  await pupil.put(`/notes/${cat.id}`, basicNote('cat', 'el gato'));

  await teacher.put(`/notes/${note.id}`, { content: { ...note.content, back: 'árbol' } });
  await teacher.post(`${deck}/notes`, basicNote('dog', 'perro'));
  expect(await pupil.post(`${link}/copy`)).toEqual({ deckId, added: 1, updated: 1 });
  expect(await backs(pupil, `/decks/${deckId}/notes`)).toEqual(['árbol', 'el gato', 'perro']);
  expect((await pupil.get(`/notes/${tree.id}`)).cards).toMatchObject([{ phase: 'learning', reviews: 1 }]);
  expect(await backs(teacher, `${deck}/notes`)).toEqual(['árbol', 'gato', 'perro']);

  await teacher.delete(`${deck}/share`);
  await teacher.put(`${deck}/share`);
  await expect(pupil.post(`${link}/copy`)).rejects.toMatchObject({ status: 404, code: 'share-not-found' });
  await teacher.delete(deck);
  expect((await pupil.send('GET', media)).bytes).toEqual(PNG);
});

test("new tags leave a pupil's wording alone, and a note that they deleted stays deleted", async () => {
  const { teacher, pupil, deck } = await classroom();
  await teacher.post(`${deck}/notes`, basicNote('cat', 'gato'));
  const link = `/shared-decks/${(await teacher.put(`${deck}/share`)).token}/copy`;
  const copy = `/decks/${(await pupil.post(link)).deckId}/notes`;
  const [tree, cat] = (await pupil.get(copy)).notes;
  await pupil.delete(`/notes/${tree.id}`);
  await pupil.put(`/notes/${cat.id}`, basicNote('cat', 'el gato'));

  await teacher.patch(`${deck}/notes`, { action: 'tag', tags: ['week 1'] });
  expect(await pupil.post(link)).toMatchObject({ added: 0, updated: 1 });
  expect((await pupil.get(copy)).notes).toMatchObject([{ back: 'el gato', tags: ['week_1'] }]);
  expect(await pupil.post(link)).toMatchObject({ added: 0, updated: 0 });
});

test('every note that a search finds is tagged, suspended or deleted, and no other', async () => {
  const { server, teacher } = await classroom();
  const written = [basicNote('other', 'note', {}, ['old']), ...numberedNotes(600, { reversed: true })];
  const deck = `/decks/${(await deckOf(server.app, teacher.user, written, 'Long')).deckId}`;
  const change = async (filter: string, body: object) => (await teacher.patch(`${deck}/notes?${filter}`, body)).notes;
  const found = async (filter: string) => (await teacher.get(`${deck}/notes?${filter}`)).total;

  expect(await change('search=q', { action: 'tag', tags: ['week 1', 'old'] })).toBe(600);
  expect(await change('tag=week_1', { action: 'untag', tags: ['old'] })).toBe(600);
  expect(await teacher.get(`${deck}/tags`)).toEqual([
    { tag: 'old', notes: 1 },
    { tag: 'week_1', notes: 600 },
  ]);
  await change('search=week_1', { action: 'suspend' });
  expect([await found('suspended=true'), (await teacher.get(deck)).due]).toEqual([600, 1]);
  expect(await change('suspended=true', { action: 'unsuspend' })).toBe(600);
  expect(await found('suspended=true')).toBe(0);

  await expect(change('tags=week_1', { action: 'delete' })).rejects.toMatchObject({ status: 400 });
  await change('tag=week_1', { action: 'delete' });
  expect(await backs(teacher, `${deck}/notes`)).toEqual(['note']);
});

test('a long deck is copied whole and in order', async () => {
  const { server, teacher, pupil } = await classroom();
  const long = await deckOf(server.app, teacher.user, numberedNotes(600), 'Long');
  const { token } = await teacher.put(`/decks/${long.deckId}/share`);
  const { deckId, added } = await pupil.post(`/shared-decks/${token}/copy`);
  expect([added, await backs(pupil, `/decks/${deckId}/notes?offset=598`)]).toEqual([600, ['A599', 'A600']]);
});

test('a deck that names more files than one query can hold is copied with its media', async () => {
  const { server, teacher, pupil, note, media } = await classroom();
  const pictures = (group: number) => Array.from({ length: 4000 }, (_, index) => `![](${group}-${index}.png)`).join('');
  const notes = Array.from({ length: 17 }, (_, group) => basicNote(pictures(group), 'many'));
  const { deckId } = await deckOf(server.app, teacher.user, [...notes, note], 'Pictures');
  await teacher.post(`/decks/${deckId}/media`, PNG);
  await pupil.post(`/shared-decks/${(await teacher.put(`/decks/${deckId}/share`)).token}/copy`);
  expect((await pupil.send('GET', media)).status).toBe(200);
});

test('notes are found by their words, tags and suspension', async () => {
  const { teacher, deck, card } = await classroom();
  await teacher.post(
    `${deck}/notes`,
    basicNote('<b>Big</b>&nbsp;tree', 'ÁRBOL', { format: 'html' }, ['Plants', ' Plants']),
  );
  await teacher.post(`${deck}/notes`, basicNote('all', '100%', {}, ['Plants too']));
  await teacher.patch(`/cards/${card.id}`, { suspended: true });
  const found = (query: Record<string, string>) => backs(teacher, `${deck}/notes?${new URLSearchParams(query)}`);
  expect(await found({ search: 'Arbol' })).toEqual(['arbol', 'ÁRBOL']);
  expect(await found({ search: 'tree big' })).toEqual(['ÁRBOL']);
  expect(await found({ search: '%' })).toEqual(['100%']);
  expect(await found({ search: 'nbsp' })).toEqual([]);
  expect(await found({ tag: 'Plants' })).toEqual(['ÁRBOL']);
  expect(await found({ suspended: 'true' })).toEqual(['arbol']);
  expect(await teacher.get(`${deck}/tags`)).toEqual([
    { tag: 'Plants', notes: 1 },
    { tag: 'Plants_too', notes: 1 },
  ]);
});

test("a round leaves out a note's suspended card, and asks its other one", async () => {
  const { server, teacher } = await classroom();
  const { deckId, notes } = await deckOf(server.app, teacher.user, numberedNotes(1, { reversed: true }), 'Both ways');
  await teacher.patch(`/cards/${notes[0]!.id}-0`, { suspended: true });
  expect(await teacher.get(`/decks/${deckId}/round?shuffle=false`)).toMatchObject([{ text: { front: 'A1' } }]);
});

test('a round deals the cards that can be typed, and leaves the schedule alone', async () => {
  const { teacher, deck } = await classroom();
  await teacher.post(`${deck}/notes`, basicNote('a picture', '![](tree.png)'));
  await teacher.post(`${deck}/notes`, basicNote('cat', 'gato'));
  expect(await teacher.get(`${deck}/round?shuffle=false`)).toMatchObject([
    { text: { back: 'arbol' } },
    { text: { back: 'gato' } },
  ]);
  expect((await teacher.get(deck)).counts.new).toBe(3);
});

test('bad input is refused with its cause', async () => {
  const { teacher, deck, card } = await classroom();
  const codeOf = async (method: string, path: string, body: unknown) =>
    (await teacher.send(method, path, body)).body.error?.code;
  expect(await codeOf('POST', '/decks', { name: ' spanish ' })).toBe('deck-name-taken');
  expect(await codeOf('PATCH', deck, { name: ' ' })).toBe('bad-deck-name');
  expect(await codeOf('POST', `${deck}/notes`, basicNote('front', ' '))).toBe('empty-card');
  expect(await codeOf('POST', `${deck}/notes`, { content: { kind: 'cloze', format: 'text', text: 'a' } })).toBe(
    'no-cloze',
  );
  expect(await codeOf('PATCH', '/study/settings', { timeZone: 'Mars/Olympus' })).toBe('bad-time-zone');
  expect((await teacher.send('PATCH', '/study/settings', { retention: 1 })).status).toBe(400);
  expect((await teacher.send('PUT', `/cards/${card.id}/reviews/1`, { grade: 5 })).status).toBe(400);
  expect(await teacher.get('/study/settings')).toMatchObject({ saved: false });
  expect(await teacher.get('/decks')).toMatchObject([{ name: 'Spanish', cards: 1, counts: { new: 1 } }]);
});
