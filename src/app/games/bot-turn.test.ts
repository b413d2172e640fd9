import { expect, onTestFinished, test, vi } from 'vitest';
import { gamesTable } from '../../../test/support/games-table.ts';
import { chooseBotMove, stopThinking } from './bot-turn.ts';

test('masters share one thread, know how many of them there are, and are told when to stop', async () => {
  const { app, ada, bob, cy, create } = await gamesTable();
  const turnOf = async (user, level) => {
    const { id } = await create(user, { kind: 'bot', level }, { kind: 'me' });
    return { gameId: id, turn: 0, seat: 0 };
  };
  const turns = [await turnOf(ada, 'master'), await turnOf(bob, 'master'), await turnOf(cy, 'casual')];
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  const run = app.workers.run.bind(app.workers);
  const spy = vi.spyOn(app.workers, 'run').mockImplementation(async (task, question, asker) => {
    if (question.level === 'master') await opened;
    return run(task, question, asker);
  });
  onTestFinished(() => spy.mockRestore());

  const [first, second, casual] = turns.map((turn) => chooseBotMove(app, turn));
  await expect.poll(() => spy.mock.calls.length).toBe(3);
  const masters = spy.mock.calls.filter(([, { level }]) => level === 'master');
  expect(new Set(masters.map(([, , { owner }]) => owner)).size).toBe(1);
  expect(masters.map(([, { share }]) => share.crowd[0])).toEqual([2, 2]);
  stopThinking(app, turns[1].gameId);
  expect(masters.map(([, { share }]) => share.isCancelled[0]).sort()).toEqual([0, 1]);

  open();
  expect(await casual).toBeDefined();
  expect([await first, await second]).toMatchObject([expect.any(Object), undefined]);
  expect(masters[0][1].share.crowd[0]).toBe(0);
});
