/** A task that says when it has begun, and then holds its thread until it is let go. */
export function hold(flags) {
  Atomics.store(flags, 0, 1);
  Atomics.wait(flags, 1, 0);
  return 'finished';
}
