import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsedText, simpleText } from './html-text.ts';

const TEXT = ['a', 'é', '日', '>', '|', ';', 'br>', 'nbsp;'];
const SPACES = [' ', '  ', '\t', '\n', '\r', '\f', '\v', '\u00a0', '\u200b', '\u3000', '&nbsp;'];
const TAGS = ['<br>', ...['b', 'i', 'u', 'em', 'strong'].flatMap((name) => [`<${name}>`, `</${name}>`])];
const OTHER_MARKUP = ['<', '&', '&amp;', '<BR>', '</br>', '<p>', '<b id=a>'];

const htmlOf = (...pieces: string[]) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14, size: 'max' });

test('simple markup takes the short way, and reads as the parser reads it', () => {
  fc.assert(
    fc.property(htmlOf(...TEXT, ...SPACES, ...TAGS), (html) => {
      expect(simpleText(html)).toBe(parsedText(html));
    }),
    { numRuns: 5000 },
  );
});

test('other markup is never misread on the short way', () => {
  fc.assert(
    fc.property(htmlOf(...TEXT, ' ', '<b>', ...OTHER_MARKUP), (html) => {
      expect([undefined, parsedText(html)]).toContain(simpleText(html));
    }),
    { numRuns: 2000 },
  );
});
