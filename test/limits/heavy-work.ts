import { PassThrough } from 'node:stream';
import { expect, onTestFinished, vi } from 'vitest';
import { Workers } from '../../src/app/workers.ts';
import { TransferMemory } from '../../src/server/api/transfer-memory.ts';
import { expectEdge } from './probe.ts';

function fakeTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

/** A task that is let go just before the deadline finishes, and one that is not is ended. */
const deadline =
  (lane: string) =>
  async ({ max }) => {
    const workers = new Workers();
    onTestFinished(() => workers.stop());
    fakeTimers();
    await expectEdge(max - 1, /minute/, async (waitMs) => {
      const flags = new Int32Array(new SharedArrayBuffer(8));
      const task = workers.run({ module: '../test/support/held-task', name: 'hold', lane }, flags, { owner: 'ada' });
      while (Atomics.load(flags, 0) === 0) await new Promise(setImmediate);
      vi.advanceTimersByTime(waitMs);
      if (waitMs < max) {
        Atomics.store(flags, 1, 1);
        Atomics.notify(flags, 1);
      }
      await task;
    });
  };

/** Stands in for a connection, since sending these sizes would be slow. */
const replyTo = (id: string) => ({
  request: { caller: { user: { id } }, headers: {}, routeOptions: { bodyLimit: 2 ** 29 } },
  raw: Object.assign(new PassThrough(), { setTimeout() {} }),
});

/** Ada's file of 200 MB is on its way, and a second brings the total to `bytes`. */
const secondFile =
  (player: string, reason: RegExp) =>
  ({ max }) =>
    expectEdge(max, reason, (bytes) => {
      const memory = new TransferMemory();
      memory.send(replyTo('ada'), 200 * 2 ** 20);
      memory.send(replyTo(player), bytes - 200 * 2 ** 20);
    });

export const HEAVY_WORK = {
  "A player's deck files on their way": secondFile('ada', /Your other large files/),
  "Everyone's deck files on their way": secondFile('bob', /^Other large files/),
  "A bot's move or a hint": deadline('urgent'),
  'Reading or writing a deck file, or an analysis': deadline('background'),
  async 'Silence while a deck file arrives'({ max }) {
    fakeTimers();
    const reply = replyTo('ada');
    const body = await new TransferMemory().receive(reply.request, reply, new PassThrough());
    vi.advanceTimersByTime(max - 1);
    expect(body.errored).toBeNull();
    vi.advanceTimersByTime(1);
    expect(body.errored).toMatchObject({ code: 'upload-stalled' });
  },
};
