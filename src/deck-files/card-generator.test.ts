import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeAnkiPackage } from '../../test/support/anki-package.ts';
import { makeWorkbook } from '../../test/support/deck-files.ts';
import { tempFolder } from '../../test/support/temp-folder.ts';
import { Card } from '../cards/card.ts';
import { CardGenerator } from './card-generator.ts';

function saved(content: string | Uint8Array) {
  const path = join(tempFolder(), 'cards.txt');
  writeFileSync(path, content);
  return path;
}

test('the cards of a file keep their tags', () => {
  const { cards } = new CardGenerator(saved('What is 5 + 5?,10,Maths'));
  expect(cards).toEqual([new Card({ question: 'What is 5 + 5?', answer: '10', tags: ['Maths'] })]);
});

test('a refusal names the file and the line', () => {
  expect(() => new CardGenerator(saved('a,b\nWhy?'))).toThrow(/cards\.txt, line 2 has no answer/);
});

test('a card that cannot be typed is left out and counted', () => {
  const generator = new CardGenerator(
    saved(makeAnkiPackage([{ fields: ['a', 'b'] }, { fields: ['c', '<img src="d.png">'] }])),
  );
  expect(generator.cards).toHaveLength(1);
  expect(generator.warnings).toContain('Left out 1 card with no answer that can be typed.');
});

test('a workbook is read by waiting', async () => {
  const path = saved(makeWorkbook({ Sheet: [['two', 2]] }));
  expect(() => new CardGenerator(path)).toThrow(/CardGenerator\.read/);
  expect((await CardGenerator.read(path)).cards).toEqual([new Card('two', '2')]);
});
