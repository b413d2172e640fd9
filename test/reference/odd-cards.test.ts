import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readDeckSync } from '../../src/deck-files/read-deck.ts';
import { cardHtml } from '../../src/deck-files/render/card-html.ts';
import { cardText } from '../../src/deck-files/render/card-text.ts';
import { mediaNames } from '../../src/deck-files/render/media-names.ts';
import { writeDeck } from '../../src/deck-files/write/write-deck.ts';
import { sidesOf } from '../support/deck-files.ts';
import { referencePath } from '../support/reference-data.ts';

const read = (file: string) => readDeckSync(readFileSync(referencePath('odd-files', file)));

test.each([
  ['markdown-heading.md', ['Lima', 'Santiago']],
  ['markdown-root.md', ['2']],
  ['markdown-escaped-bracket.md', ['[']],
  ['markdown-fenced.md', ['two lines']],
])('%s has the answers %j', (file, answers) => {
  const deck = read(file);
  expect(deck.notes.map(({ content }) => cardText(content, 0).answers[0])).toEqual(answers);
  expect([sidesOf(deck).length, deck.warnings]).toEqual([answers.length, []]);
});

test('a German reversed note makes a card each way', () => {
  expect(sidesOf(read('anki-german-note-type.txt')).map(([front]) => front)).toEqual(['Hund', 'dog']);
});

test('Anki, which closes at the first }} and splits at the first ::, finds the same deletions in an export', () => {
  const text = String(writeDeck({ ...read('export-cloze.md'), name: 'Deck' }, 'anki'));
  const found = Array.from(text.matchAll(/\{\{c\d+::(.*?)(?:::.*?)?\}\}/g), ([, hidden]) =>
    hidden!.replace(/<.*?>/g, ''),
  );
  expect(found).toEqual(['std::vector', '\\(x^{2}\\)', '\\frac{1}{x^{2}}']);
});

describe('anki-templates.apkg', () => {
  const deck = read('anki-templates.apkg');

  test.each([
    [1, /^perro$/],
    [2, /^Verbs\|Spanish::Verbs\|anatomy\|special\|has tags\|q$/],
    [3, /^city \/ The capital is <span class="cloze">\[city\]<\/span>$/],
    [4, /is in France<br \/>$/],
    [5, /^<img src="\/latex-2c4dc/],
    [6, /<span class="math">\\ce\{H2O\}/],
    [7, /^<audio src="\/a.mp3"/],
    [8, /^<audio src="\/word \[1\].mp3"/],
    [9, /^<img src="\/_logo.png"/],
    [10, /<svg x="60%" y="60%" overflow="visible" viewBox="0.1 0.1 1 1"/],
    [11, /<svg x="50%" y="10%".*rotate\(90\)/],
    [12, /^<span class="cloze">\[hint with :: in it\]/],
    [13, /^わたしはがくせいです \/ 私は学生です$/],
    [14, /^q$/],
    [15, /\[...\]<\/span> dos$/],
    [16, /red">one.*blue">two.*bold">three<\/span>$/],
    [17, /^<span class="math">x = \[...\]<\/span> and <span class="cloze">/],
  ])('the front of note %i is %s', (number, front) => {
    const { content } = deck.notes[number - 1]!;
    const held = mediaNames(content).filter((name) => deck.media.some((file) => file.name === name));
    expect(cardHtml(content, 0, (name) => (held.includes(name) ? `/${name}` : undefined)).front).toMatch(front);
  });
});
