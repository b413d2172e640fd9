import { expect, test } from 'vitest';
import { FairQueue } from './fair-queue.ts';

/** Each piece of work is named by its owner's letter and a number, and lasts until it is finished. */
function queueOf(slots) {
  const [queue, started, finishers] = [new FairQueue(slots), [], new Map()];
  const settled = () => new Promise(setImmediate);
  const ask = (name, signal?) =>
    queue.run({ owner: name[0], signal }, () => {
      started.push(name);
      return new Promise((resolve) => finishers.set(name, resolve));
    });
  const finish = async (name) => {
    await settled();
    finishers.get(name)();
    await settled();
  };
  return { queue, started, ask, finish, settled };
}

test('an owner holds one slot, however many are free', async () => {
  const { started, ask, finish, settled } = queueOf(3);
  for (const name of ['a1', 'a2', 'a3', 'b1']) ask(name);
  await settled();
  expect(started).toEqual(['a1', 'b1']);
  await finish('a1');
  expect(started).toEqual(['a1', 'b1', 'a2']);
});

test('owners take turns, and each keeps their own order', async () => {
  const { started, ask, finish } = queueOf(1);
  for (const name of ['a1', 'a2', 'a3', 'b1', 'b2', 'c1']) ask(name);
  const order = ['a1', 'b1', 'c1', 'a2', 'b2', 'a3'];
  for (const name of order) await finish(name);
  expect(started).toEqual(order);
});

test('work that is given up before its turn never starts, and keeps no place', async () => {
  const { started, ask, finish } = queueOf(1);
  const leaving = new AbortController();
  ask('a1');
  const waiting = ask('b1', leaving.signal);
  ask('c1');
  leaving.abort(new Error('gone'));
  await expect(waiting).rejects.toThrow('gone');
  await expect(ask('b2', leaving.signal)).rejects.toThrow('gone');
  await finish('a1');
  expect(started).toEqual(['a1', 'c1']);
});

test('work that fails frees its slot', async () => {
  const { queue } = queueOf(1);
  await expect(queue.run({ owner: 'a' }, () => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
  expect(await queue.run({ owner: 'a' }, async () => 'next')).toBe('next');
});
