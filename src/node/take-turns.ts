import { setImmediate } from 'node:timers/promises';

/** Hands out items with a pause before each. Drawing a long note is slow, and other requests must not wait for many. */
export async function* takingTurns<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  for (const item of items) {
    await setImmediate();
    yield item;
  }
}
