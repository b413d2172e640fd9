import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WordkeepError } from '../../src/core/refusal.ts';
import { longRun, TARGETS, type Target } from './targets.ts';

/** Deep enough to overflow the stack of a reader that calls itself. `npm run bench -- parsers` times such runs. */
const LONG = 60_000;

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

  test('a long run of any one fragment is read or refused', () => {
    for (const [index, fragment] of fragments.entries()) {
      expect(faultOf(target, longRun(target, index, LONG)), JSON.stringify(fragment)).toBeUndefined();
    }
  });
});
