import { expect, test } from 'vitest';
import { isCorrect } from '../../cards/answer.ts';
import type { NoteContent } from '../../cards/note.ts';
import { cardText } from './card-text.ts';

function templated(front: string, back: string): NoteContent {
  const type = {
    name: 'Words',
    cloze: false,
    fieldNames: ['Word', 'Meaning', 'Empty'],
    templates: [{ name: 'Card', front, back }],
  };
  return { kind: 'template', type, fields: ['日本[にほん]', '<i>Japan</i>', '<br>'], ordinals: [0] };
}

test.each([
  ['San&nbsp;José', 'html', 'san josé'],
  ['o’clock', 'text', "o'clock"],
  ['2*3*4 List<String> __init__ $a$ &amp;![](a.png)[sound:a.mp3]', 'mixed', '2*3*4 List<String> __init__ $a$ &amp;'],
  ['\\(x^2\\)', 'mixed', 'x^2'],
  ['**$0$**', 'markdown', '0'],
  ['<div>red</div><div>blue</div>[sound:a.mp3]', 'html', 'red blue'],
] as const)('the answer %j can be typed', (back, format, typed) => {
  expect(isCorrect(typed, cardText({ kind: 'basic', format, front: 'Q', back, extra: 'more' }, 0).answers)).toBe(true);
});

test.each([
  ['{{kanji:Word}} {{kana:Word}} {{furigana:Word}}', '日本 にほん 日本(にほん)'],
  ['{{#Meaning}}a{{#Empty}}b{{/Empty}}{{^Empty}}c{{/Empty}}{{/Meaning}}{{^Meaning}}d{{/Meaning}}', 'ac'],
  ['{{ text:Meaning }}{{Unknown}}{{hint:Word}}{{tts en_US:Word}}', 'Japan'],
])('the template %s', (template, front) => {
  expect(cardText(templated(template, ''), 0).front).toBe(front);
});

test('a back leaves the front out, and the answer is the field to type', () => {
  const typed = templated('{{kanji:Word}}{{type:Meaning}}', '{{FrontSide}}<hr id="answer">It means {{type:Meaning}}');
  expect(cardText(typed, 0)).toEqual({ front: '日本', back: 'It means Japan', answers: ['Japan'], typed: true });
});

test('a cloze card asks only for what it hides', () => {
  const { answers } = cardText({ kind: 'cloze', format: 'text', text: '{{c1::a}} {{c2::b}} {{c1::c}}' }, 0);
  expect(answers).toEqual(['a, c', 'a c']);
});

test('a side that is only a picture is named, and cannot be typed', () => {
  expect(cardText({ kind: 'basic', format: 'html', front: 'Q', back: '<img src="a.png">' }, 0)).toMatchObject({
    back: '[a.png]',
    answers: [],
  });
});

test('cards made by play take every right answer, and show only those fit to show', () => {
  const words = [
    { word: 'CAT', meanings: ['a pet'] },
    { word: 'ACT', meanings: [] },
  ];
  expect(cardText({ kind: 'anagram', letters: 'ACT', words, alsoRight: ['TAC'], wordList: 'Ours' }, 0)).toMatchObject({
    back: 'CAT: a pet\nACT',
    answers: ['CAT', 'ACT', 'TAC'],
  });
  expect(cardText({ kind: 'word-check', word: 'ZE', valid: false, meanings: [], wordList: 'Ours' }, 0)).toMatchObject({
    front: 'Is ZE in Ours?',
    answers: ['no', 'n'],
  });
});

test('a template that goes through a long field again and again is cut short', () => {
  const note = { ...templated('{{text:Word}}x'.repeat(1000), ''), fields: [' '.repeat(99_999)] };
  expect(cardText(note, 0).front).toBe('xx…');
});
