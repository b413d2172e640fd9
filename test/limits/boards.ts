import { vi } from 'vitest';
import { newSheet } from '../../src/crossword/sheet/sheet.ts';
import { testServer } from '../support/fixtures.ts';
import { expectEdge } from './probe.ts';

const sheet = newSheet(['A', 'B']);

export const BOARDS = {
  async 'Saved boards'({ max }) {
    const server = await testServer();
    const ada = await server.guest();
    await ada.post('/boards', { sheet });
    await server.app.store.write(async ({ db }) => {
      const first = await db.selectFrom('boards').selectAll().executeTakeFirstOrThrow();
      const copies = Array.from({ length: max - 2 }, (_, at) => ({ ...first, id: `${at}` }));
      await db.insertInto('boards').values(copies).execute();
    });
    await expectEdge(max, /saved boards/, () => ada.post('/boards', { sheet }));
  },

  async 'A saved board, with its notes'({ max }) {
    const ada = await (await testServer()).guest();
    const rest = JSON.stringify({ sheet }).length;
    await expectEdge(max, /larger than the limit/, (size) =>
      ada.post('/boards', { sheet: { ...sheet, note: 'x'.repeat(size - rest) } }),
    );
  },

  async 'Moves on a board'({ max }) {
    const ada = await (await testServer()).guest();
    const passes = (length) => Array.from({ length }, () => ({ seat: 0, rack: '', move: { kind: 'pass' }, note: '' }));
    await expectEdge(max, /entries/, (count) => ada.post('/boards', { sheet: { ...sheet, entries: passes(count) } }));
  },

  async 'A title or a name on a board'({ max }) {
    const ada = await (await testServer()).guest();
    await expectEdge(max, /title/, (size) => ada.post('/boards', { sheet: { ...sheet, title: 'x'.repeat(size) } }));
  },

  async 'A word list sent to a browser'({ max }) {
    await expectEdge(max, /too much to send/, async (size) => {
      const server = await testServer();
      // A real list of this size takes minutes to build.
      vi.spyOn(server.app.workers, 'run').mockResolvedValue(new Uint8Array(size));
      const [{ id }] = (await server.stranger().get('/word-lists')).wordLists;
      const reply = await fetch(`${server.url}/api/v1/word-lists/${id}/lexicon`);
      return reply.ok ? reply.blob() : { refusal: (await reply.json()).error };
    });
  },
};
