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
  expect(decodeText(iconv.encode(text, encoding, { addBOM })).text).toBe(text);
});

test.each([
  ['windows-1252', 'café,coffee'],
  ['windows-1252', 'árbol,tree\nratón,mouse\nmañana,tomorrow'],
  ['windows-1252', 'perché,why\ncittà,city'],
  ['windows-1252', 'Größe;size\nTür;door'],
  ['windows-1252', 'piñata\njalapeño'],
  ['windows-1252', '“Hi” – 90°,right angle'],
  ['windows-1252', `${'word\n'.repeat(60_000)}café`],
  ['windows-1251', 'dog;собака\ncat;кошка'],
  ['windows-1253', 'dog,σκύλος\ncat,γάτα'],
  ['cp932', 'dog,犬\ncat,ねこ'],
  ['gb18030', 'dog,狗\nhello,你好\nthanks,谢谢'],
])('tells %s, and says so (%#)', (encoding, written) => {
  const notice = { text: expect.stringContaining(encoding), option: 'encoding' };
  expect(decodeText(iconv.encode(written, encoding))).toEqual({ text: written, notices: [notice] });
});

test('says nothing of Unicode, or of an encoding that it was given and that fits', () => {
  const polish = iconv.encode('żółw', 'windows-1250');
  expect(decodeText(Buffer.from('żółw')).notices).toEqual([]);
  expect(decodeText(polish, 'windows-1250')).toEqual({ text: 'żółw', notices: [] });
  expect(decodeText(polish, 'utf-8').notices).toHaveLength(1);
  expect(() => decodeText(polish, 'polish')).toThrow('There is no encoding named “polish”');
});

test('line ends become LF', () => {
  expect(decodeText(Buffer.from('a\r\nb\rc\n')).text).toBe('a\nb\nc\n');
});
