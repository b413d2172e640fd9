import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from './decode-text.ts';

const text = 'o’clock,5 €\ncœur,José\n';

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', false],
  ['utf-16le', true],
  ['utf-16be', false],
  ['utf-16be', true],
  ['windows-1252', false],
])('reads %s (mark: %s)', (encoding, addBOM) => {
  expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
});

test('agrees with iconv on every letter and sign of Windows-1252', () => {
  const unassigned = [0x81, 0x8d, 0x8f, 0x90, 0x9d];
  const bytes = Buffer.from(
    Array.from({ length: 128 }, (_, at) => at + 128).filter((byte) => !unassigned.includes(byte)),
  );
  expect(decodeText(bytes)).toBe(iconv.decode(bytes, 'windows-1252'));
});

test('line ends become LF', () => {
  expect(decodeText(Buffer.from('a\r\nb\rc\n'))).toBe('a\nb\nc\n');
});
