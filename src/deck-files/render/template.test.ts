import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { makeAnkiPackage } from '../../../test/support/anki-package.ts';
import { PNG, sidesOf } from '../../../test/support/deck-files.ts';
import { readDeckSync } from '../read-deck.ts';
import { cardHtml } from './card-html.ts';
import { cardText } from './card-text.ts';
import { mediaNames } from './media-names.ts';

/** A package's first card, drawn as the server draws it: with only the files that its note is found to name. */
function imported(front: string, fields: string[], { back = '{{B}}', files = [] as string[] } = {}) {
  const templates = [{ name: 'Recall', front, back }];
  const type = { name: 'Mine', cloze: front.includes('cloze'), fieldNames: ['A', 'B', 'C'], templates };
  const media = Object.fromEntries(files.map((name) => [name, PNG]));
  const deck = readDeckSync(makeAnkiPackage([{ type, fields, tags: ' one two ', deck: 'Top::<Sub>' }], { media }));
  const { content } = deck.notes[0]!;
  const held = mediaNames(content).filter((name) => files.includes(name));
  const html = cardHtml(content, 0, (name) => (held.includes(name) ? `/m/${files.indexOf(name)}` : undefined));
  return { deck, html, text: cardText(content, 0) };
}

const latexFile = (source: string) => `latex-${createHash('sha1').update(source).digest('hex')}.png`;

test.each([
  ['{{cloze:A}}|{{cloze:B}}|{{cloze:C}}', ['{{c1::a}} {{c2::b}}', 'is {{c2::a}}', 'a'], '[...] b||'],
  ['{{cloze-only:A}}', ['{{c1::a::hint}} {{c2::b}} {{c1::c}}'], 'hint, ...'],
  ['{{cloze:A}}', ['{{c1::a::b::c:::d}}'], '[b::c:::d]'],
  ['{{cloze:A}}', ['{{c1::$a{}}name}'], '[...]name}'],
  ['{{cloze:A}}', ['{{c2::a}}'], 'This card hides nothing: its note has no deletion 1.'],
  [
    '{{Tags}}|{{Deck}}|{{text:Subdeck}}|{{Type}}|{{Card}}{{^Tags}}none{{/Tags}}',
    ['a'],
    'one two|Top::<Sub>|<Sub>|Mine|Recall',
  ],
  ['{{kana:A}}', ['今日[きょう]は&nbsp;雨[あめ]'], 'きょうはあめ'],
  ['{{=<% %>=}}<%A%><%#B%>!<%/B%>', ['a', 'b'], 'a!'],
  ['<div>{{tts de_DE:A}}</div>', ['Hund'], 'Hund'],
  ['{{B}}[anki:tts lang=de_DE]{{A}}[/anki:tts]', ['Hund', 'dog'], 'dog'],
])('the front %s of %j', (front, fields, drawn) => {
  expect(imported(front, fields).text.front).toBe(drawn);
});

test('tags on the back are not the answer', () => {
  expect(imported('{{A}}', ['a', 'b'], { back: '{{Tags}} {{B}}' }).text.answers).toEqual(['b']);
});

test.each([
  ['<img src="_logo.png">{{A}}', 'a', '_logo.png'],
  ['<img src="{{A}}.png">', 'dog', 'dog.png'],
  ['[sound:{{A}}]', 'dog.mp3', 'dog.mp3'],
  ['{{A}}', '[sound:dog [2].mp3]', 'dog [2].mp3'],
  ['{{A}}', '<video controls>\n<source type="video/mp4" src="a.mp4"></video>', 'a.mp4'],
  ['{{A}}', '[latex]a &amp;<br><b>b</b>&nbsp;[/latex]', latexFile('a &\nb ')],
  ['{{cloze:A}}', '[latex]$x = {{c1::2}}$[/latex]', latexFile('$x = [...]$')],
])('%s with %j shows its file', (front, field, file) => {
  expect(imported(front, [field], { files: [file] }).html.front).toContain('src="/m/0"');
});

test('LaTeX whose picture is missing is typeset, and counted', () => {
  const { html, deck } = imported('{{A}}', ['[latex]Is $a<b$?[/latex]']);
  expect(html.front).toBe('Is <span class="math">a&lt;b</span>?');
  expect(deck.warnings.join()).toContain('1 media file that did not come');
});

test.each(['visibility: hidden', 'color:transparent', 'top:0; opacity: 0', 'font-size:0px', 'DISPLAY : none'])(
  'what %s hides is neither drawn nor written',
  (style) => {
    const { html, deck } = imported('{{A}}', [`a<b style="${style}">b</b><img style="${style}" src="a.png">`]);
    expect([html.front, sidesOf(deck)[0]![0]]).toEqual(['a', 'a']);
  },
);

test('colour and weight stay, and no other style', () => {
  const field =
    '<font color=Red>a</font><i style="background-color:transparent;opacity:0.5;font-weight: 700;color:url(x)">b</i>';
  expect(imported('{{A}}', [field]).html.front).toBe(
    '<span style="--colour:red">a</span><i style="font-weight:700">b</i>',
  );
});

test('masks are moved and turned, and lie over the occluded picture and no other', () => {
  const masks = [
    '{{c1::image-occlusion:polygon:left=.5:top=.25:points=.2,.3 .4,.1 .3,.5}}',
    '{{c1::image-occlusion:ellipse:left=.1:top=.2:angle=1250:rx=.3:ry=.1}}',
  ].join('<br>');
  const front = '<img src="_logo.png"><div hidden>{{cloze:A}}</div>{{B}}';
  const { html } = imported(front, [masks, '<img src="map.png">'], { files: ['_logo.png', 'map.png'] });
  expect(html.front).toContain('<span class="occlusion"><img src="/m/1"');
  expect(html.front).toContain('<svg x="50%" y="25%" overflow="visible" viewBox="0.2 0.1 1 1"');
  expect(html.front).toMatch(/<svg x="10%" y="20%"[^>]*><ellipse [^>]*rotate\(45\)/);
});
