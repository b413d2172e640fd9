import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clozeAnswers, clozeNumbers, fillCloze } from './cloze.ts';

const hide = (text: string, number: number) => fillCloze(text, number, (_, hint) => `[${hint}]`);

test('each number makes a card, and shows the other deletions', () => {
  const text = '{{c3::Paris::city}} is in {{c1::France}}, says {{c1,2::Ann}}';
  expect(clozeNumbers(text)).toEqual([1, 2, 3]);
  expect(hide(text, 3)).toBe('[city] is in France, says Ann');
  expect(clozeAnswers(text, 1)).toEqual(['France', 'Ann']);
});

test('deletions nest', () => {
  const text = '{{c1::Canberra was {{c2::founded}}}} in 1913';
  expect([hide(text, 1), hide(text, 2)]).toEqual(['[] in 1913', 'Canberra was [] in 1913']);
  expect(clozeAnswers(text, 1)).toEqual(['Canberra was founded']);
});

test.each([
  ['{{c1::x^{2}}}', 'x^{2}'],
  ['{{c1::\\frac{a}{b^{2}} + 1}}', '\\frac{a}{b^{2}} + 1'],
  ['{{c1::{}}', '{'],
  ['{{c1::std::vector::}}', 'std::vector'],
])('%s hides %s', (text, answer) => {
  expect(clozeAnswers(text, 1)).toEqual([answer]);
});

test('text in which no deletion closes stays as it is', () => {
  const pieces = fc.array(fc.constantFrom('{{c1::', '{{c2::', '{', 'a}', '::'), { maxLength: 30 });
  fc.assert(fc.property(pieces, (parts) => hide(parts.join(''), 1) === parts.join('')));
});
