import { expect, test } from 'vitest';
import { hideSecret } from './clue.ts';

test.each([
  ['Photosynthesis', 'Photosynthesis is how photosynthetic cells feed', '… is how … cells feed'],
  ['Photosynthesis (noun)', 'PHOTOSYNTHESIS feeds plants', '… feeds plants'],
  ['QEPIQ', '100 qepiq equal 1 manat', '100 … equal 1 manat'],
  ['café', 'Small cafes', 'Small …'],
  ['run', 'Running, or one who runs', '…, or one who …'],
  ['making', 'To make', 'To …'],
  ['fly', 'It flies', 'It …'],
  ['cats', 'More than one cat', 'More than one …'],
  ['unhappy', 'Not happy', 'Not …'],
  ['Haus', 'Ein Krankenhaus', 'Ein …'],
  ['the cell wall', 'The cell-wall is rigid', '… is rigid'],
  ['ice cream', 'Icecream, in two words', '…, in two words'],
  ['дом', 'Большой дом', 'Большой …'],
  ['東京', '東京は日本の首都', '…は日本の首都'],
])('%s is hidden in "%s"', (secret, clue, hidden) => {
  expect(hideSecret(clue, secret)).toBe(hidden);
});

test.each([
  ['Pacific Ocean', 'The largest ocean'],
  ['ant', 'An important insect, and tiny'],
  ['contain', 'To continue to hold'],
  ['der Hund', 'der Freund des Menschen'],
  ['water', 'Wasser'],
])('%s is not given away by "%s"', (secret, clue) => {
  expect(hideSecret(clue, secret)).toBe(clue);
});
