import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WordkeepError } from '../../src/core/refusal.ts';
import { TARGETS, type Target } from './targets.ts';

/** Reading this much once takes a moment. Reading it again from every fragment takes up to two billion steps. */
const LONG = 60_000;
/** Tells those two apart. It is the processor's time, which a busy machine does not stretch as it does the clock's. */
const HANG_SECONDS = 3;

function faultOf({ run }: Target, text: string): unknown {
  try {
    run(text);
    return undefined;
  } catch (error) {
    return error instanceof WordkeepError ? undefined : error;
  }
}

describe.each(Object.entries(TARGETS))('%s', (_, target) => {
  const { fragments, starts = [''] } = target;

  test('any mix of fragments is read or refused', () => {
    const run = fc.tuple(fc.constantFrom(...fragments), fc.constantFrom(1, 1, 1, 2, 30));
    fc.assert(
      fc.property(fc.constantFrom(...starts), fc.array(run, { maxLength: 20, size: 'max' }), (start, runs) => {
        const text = start + runs.map(([fragment, times]) => fragment.repeat(times)).join('');
        expect(faultOf(target, text)).toBeUndefined();
      }),
    );
  });

  test('a long run of any one fragment does not hang', () => {
    for (const [index, fragment] of fragments.entries()) {
      const text = `${starts[index % starts.length]}${fragment.repeat(LONG / fragment.length)}x`;
      const before = process.cpuUsage();
      expect(faultOf(target, text), JSON.stringify(fragment)).toBeUndefined();
      expect(process.cpuUsage(before).user / 1e6, JSON.stringify(fragment)).toBeLessThan(HANG_SECONDS);
    }
  });
});
