import { expect, test } from 'vitest';
import { testServer } from '../../../../test/support/fixtures.ts';

const list = Buffer.from('perro,dog\ngato,cat');

test('a preview stores nothing, and an import reports its progress', async () => {
  const ann = await (await testServer()).guest();
  const { events, socket } = await ann.listen();
  expect(await ann.post('/imports/preview?front=2&fileName=Pets.csv', list)).toMatchObject({
    layout: { separator: 'comma', columns: ['perro', 'dog'], front: 2, back: 1 },
    report: {
      deckId: null,
      name: 'Pets',
      added: 2,
      cards: [
        { front: 'dog', back: 'perro' },
        { front: 'cat', back: 'gato' },
      ],
    },
  });
  expect(await ann.post('/imports?name=Pets', list)).toMatchObject({ added: 2, unchanged: 0 });
  await expect.poll(() => events).toContainEqual({ type: 'import-progress', fraction: 1 });
  socket.close();
});

test('a table with a bad line is refused, and its preview still offers its columns', async () => {
  const ann = await (await testServer()).guest();
  const bad = Buffer.from('perro,dog\ngato');
  await expect(ann.post('/imports', bad)).rejects.toMatchObject({ status: 400, code: 'deck-line-unclear' });
  expect(await ann.post('/imports/preview', bad)).toMatchObject({
    problem: expect.stringMatching(/^Line 2/),
    layout: { front: 1 },
  });
  await expect(ann.post('/imports', { file: 'a,b' })).rejects.toMatchObject({ status: 400, code: 'bad-request' });
  await expect(ann.post('/imports', new Uint8Array())).rejects.toMatchObject({ code: 'deck-empty' });
  await expect(ann.post('/imports?name=%20', list)).rejects.toMatchObject({ code: 'bad-deck-name' });
});

test("an export is a download under a safe name, and only its owner's", async () => {
  const server = await testServer();
  const [ann, bob] = [await server.guest(), await server.guest()];
  const { deckId } = await ann.post(`/imports?name=${encodeURIComponent('José/"1"')}`, list);
  const { headers, body } = await ann.send('GET', `/decks/${deckId}/export?format=csv`);
  expect(headers.get('content-disposition')).toBe(
    `attachment; filename="Jos__1_.csv"; filename*=UTF-8''Jos%C3%A9_1_.csv`,
  );
  expect(body).toContain('perro,dog');
  await expect(bob.get(`/decks/${deckId}/export`)).rejects.toMatchObject({ status: 404 });
  for (const path of ['/imports', '/imports/preview']) {
    await expect(bob.post(`${path}?deckId=${deckId}`, list)).rejects.toMatchObject({ status: 404 });
    await expect(server.stranger().post(path, list)).rejects.toMatchObject({ status: 401 });
  }
});
