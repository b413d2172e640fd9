import { expect, onTestFinished, test, vi } from 'vitest';
import { testServer } from '../../../test/support/fixtures.ts';
import { basicNote, deckOf } from '../../../test/support/study.ts';
import { queuedJobs } from '../../store/jobs.ts';

const file = (text) => ({ method: 'POST', body: text, type: 'application/octet-stream' });
const REQUESTS = {
  'a preview': async () => ({ path: '/imports/preview', ...file('perro,dog\n') }),
  'an import': async () => ({ path: '/imports', ...file('perro,dog\n') }),
  'an uploaded game': async () => ({ path: '/reviews', ...file('#player1 ann Ann\n') }),
  'an export': async ({ app }, { user }) => {
    const { deckId } = await deckOf(app, user, [basicNote('perro', 'dog')]);
    return { path: `/decks/${deckId}/export?format=csv` };
  },
  'a hint': async (_, player) => {
    const { id } = await player.post('/games', { seats: [{ kind: 'me' }, { kind: 'bot', level: 'casual' }] });
    return { path: `/games/${id}/hints` };
  },
};

/** Keeps an owner's turn in both lanes until the test ends, and gives a spy on the tasks asked for after that. */
function keepWaiting({ workers }, owner) {
  for (const lane of ['urgent', 'background']) {
    const flags = new Int32Array(new SharedArrayBuffer(8));
    workers.run({ module: '../test/support/held-task', name: 'hold', lane }, flags, { owner }).catch(() => {});
  }
  const run = vi.spyOn(workers, 'run');
  onTestFinished(() => run.mockRestore());
  return run;
}

test.each(Object.keys(REQUESTS))('%s is dropped when its asker hangs up', async (what) => {
  const server = await testServer();
  const player = await server.guest();
  const { path, method, body, type } = await REQUESTS[what](server, player);
  const [run, caller] = [keepWaiting(server.app, player.user.id), new AbortController()];
  const headers = { ...player.headers, ...(type && { 'content-type': type }) };
  fetch(`${server.url}/api/v1${path}`, { method, body, headers, signal: caller.signal }).catch(() => {});
  await expect.poll(() => run.mock.calls).toHaveLength(1);
  expect(run.mock.calls[0][2]).toMatchObject({ owner: player.user.id, signal: { aborted: false } });
  caller.abort();
  await expect(run.mock.results[0].value).rejects.toMatchObject({ code: 'hung-up' });
});

test("a bot's thinking is dropped when its game ends, and that is no failure", async () => {
  const log = { info() {}, warn() {}, error: vi.fn() };
  const server = await testServer({ log });
  const player = await server.guest();
  const run = keepWaiting(server.app, player.user.id);
  const { id } = await player.post('/games', { seats: [{ kind: 'bot', level: 'expert' }, { kind: 'me' }] });
  await expect.poll(() => run.mock.calls).toHaveLength(1);
  await player.post(`/games/${id}/cancel`);
  await expect(run.mock.results[0].value).rejects.toMatchObject({ name: 'AbortError' });
  await expect.poll(() => queuedJobs(server.app.store.db)).toEqual([]);
  expect(log.error).not.toHaveBeenCalled();
});
