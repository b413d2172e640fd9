import { expect, test } from 'vitest';
import { counted, foldAccents, foldCase, printable } from './text.ts';

test.each([
  ['JOSÉ', 'jose\u0301'],
  ['STRASSE', 'Straße'],
  ['ΟΔΟΣ', 'οδοσ'],
])('%s and %s fold alike', (one, other) => {
  expect(foldCase(one)).toBe(foldCase(other));
});

test('only Latin letters lose their accents', () => {
  expect(foldAccents('Café й が')).toBe('Cafe й が');
});

test('escape sequences cannot reach a terminal', () => {
  expect(printable('a\x1b[2J\tb\r\nc\u202e')).toBe('a\ufffd[2J\tb\nc\ufffd');
});

test('a count agrees with its noun', () => {
  expect([counted(1, 'card'), counted(2500, 'card'), counted(0, 'miss', 'misses')]).toEqual([
    '1 card',
    '2,500 cards',
    '0 misses',
  ]);
});
