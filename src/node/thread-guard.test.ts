import { expect, onTestFinished, test } from 'vitest';
import { keepThread, newThreadGuard, useThreadGuard, whenThreadMayEnd, withThreadKept } from './thread-guard.ts';

test('a thread is not ended during kept work, and starts none once it is being ended', async () => {
  const guard = newThreadGuard();
  useThreadGuard(guard);
  onTestFinished(() => useThreadGuard(undefined));
  let ending: Promise<void> | undefined;
  withThreadKept(() => {
    ending = whenThreadMayEnd(guard);
    expect(withThreadKept(() => 'nested')).toBe('nested');
    expect(keepThread).toThrow();
  });
  expect(withThreadKept(() => 'still alive')).toBe('still alive');
  await ending;
  expect(() => withThreadKept(() => 'too late')).toThrow('being ended');
});
