import { describe, expect, test } from 'vitest';
import type { FieldFormat, NoteContent } from '../../cards/note.ts';
import { cardHtml } from './card-html.ts';
import { mediaNames } from './media-names.ts';

const mediaUrl = (name: string) => (name.startsWith('own') ? `/media/${name.length}` : undefined);
const front = (text: string, format: FieldFormat = 'html') =>
  cardHtml({ kind: 'basic', format, front: text, back: '' }, 0, mediaUrl).front;

describe.each(['html', 'markdown', 'mixed'] as const)('in %s, nothing runs or loads from elsewhere', (format) => {
  test.each([
    '<script>go()</script>',
    '<img src=x onerror=go()>',
    '<img src="https://example.com/a.png" srcset="https://example.com/b.png">',
    '![a](//example.com/a.png) [b](javascript:go())',
    '<a href="javascript:go()">a</a><a href="/api/v1/me">b</a>',
    '<p style="background:url(https://example.com)">a</p><style>@import "https://example.com"</style>',
    '<svg onload=go()><image href="https://example.com"/></svg><iframe src="https://example.com"></iframe>',
    '<video poster="https://example.com"><source src="https://example.com"></video>',
    '[sound:x" onplay="go()] \\(</span><img src=x onerror=go()\\)>',
    '<img src="data:image/svg+xml,<svg onload=go()>"><form action="https://example.com"><input></form>',
  ])('%s', (field) => {
    const tags = front(field, format).match(/<[^>]*>/g) ?? [];
    for (const tag of tags) expect(tag).toMatch(/^<\/?(?:p|span)(?: class="[a-z -]+")?>$/);
  });
});

test('plain text stays text', () => {
  expect(front('<b> & \\(x\\)\n[sound:own.mp3]', 'text')).toBe('&lt;b&gt; &amp; \\(x\\)<br />[sound:own.mp3]');
});

test('mixed text stays as typed around its media and maths', () => {
  expect(front('2*3*4 <T> ![](own.png) \\(a<b\\)', 'mixed')).toBe(
    '2*3*4 &lt;T&gt; <img src="/media/7" alt="Picture" /> <span class="math">a&lt;b</span>',
  );
});

test('what a style hides stays hidden', () => {
  expect(front('a<div style="display: none">the <b>answer</b></div>b')).toBe('ab');
});

test('media comes from the deck', () => {
  const field = '<img src="own%201.png">[sound:own.mp3]<img src="gone.png">';
  expect(front(field)).toBe(
    '<img src="/media/9" alt="Picture" /><audio src="/media/7" controls preload="none"></audio><span class="missing-media">[gone.png]</span>',
  );
  expect(mediaNames({ kind: 'basic', format: 'html', front: field, back: '' })).toEqual([
    'own 1.png',
    'own.mp3',
    'gone.png',
  ]);
});

test.each([
  ['\\(a&lt;b\\)', 'html', '<span class="math">a&lt;b</span>'],
  ['\\[a \\\\[2pt] b\\]', 'html', '<span class="math display">a \\\\[2pt] b</span>'],
  ['$a_1 * b_2 * c$', 'markdown', '<p><span class="math">a_1 * b_2 * c</span></p>'],
  ['$$\na\n=\nb\n$$', 'markdown', '<p><span class="math display">a\n=\nb</span></p>'],
  ['$5 and $6', 'markdown', '<p>$5 and $6</p>'],
  ['`\\(x\\)`', 'markdown', '<p><code>\\(x\\)</code></p>'],
] as const)('maths in %j', (field, format, html) => {
  expect(front(field, format)).toBe(html);
});

test('a cloze card marks its deletion, and its back replaces its front', () => {
  expect(cardHtml({ kind: 'cloze', format: 'markdown', text: '{{c1::**a**}} b', extra: 'c' }, 0, mediaUrl)).toEqual({
    front: '<p><span class="cloze">[...]</span> b</p>',
    back: '<p><span class="cloze"><strong>a</strong></span> b</p><div class="extra"><p>c</p></div>',
    replacesFront: true,
  });
});

test('an occluded picture has its masks, and the back lifts the one that is asked', () => {
  const side = '<div style="display: none">{{cloze:Masks}}</div>{{Image}}';
  const masks =
    '{{c1::image-occlusion:rect:left=.1:top=.2:width=.3:height=.4:oi=1}}{{c2::image-occlusion:polygon:points=0,0 1,1"><b>}}';
  const type = {
    name: 'Occlusion',
    cloze: true,
    fieldNames: ['Masks', 'Image'],
    templates: [{ name: '', front: side, back: side }],
  };
  const content: NoteContent = { kind: 'template', type, fields: [masks, '<img src="own.png">'], ordinals: [0, 1] };
  expect(cardHtml(content, 0, mediaUrl).front).toContain(
    '<svg x="10%" y="20%" overflow="visible"><rect width="30%" height="40%" transform="rotate(0)" fill="#e8734a"',
  );
  expect(cardHtml(content, 0, mediaUrl).back).toContain('fill="none"');
  expect(cardHtml(content, 1, mediaUrl).front).toContain('<polygon points="0,0 1,1" fill');
});

test('an anagram links to its turn only on this site', () => {
  const anagram = (href: string) =>
    cardHtml(
      {
        kind: 'anagram',
        letters: 'ACT',
        words: [{ word: 'CAT', meanings: ['<pet>'] }],
        wordList: 'Ours',
        turn: { href, label: 'Turn 3' },
      },
      0,
      mediaUrl,
    ).back;
  expect(anagram('/games/1')).toMatch(/&lt;pet&gt;.*<a href="\/games\/1">Turn 3<\/a>/);
  expect(anagram('//example.com')).not.toContain('<a');
});

test.each([
  ['links by reference', `[a]: https://example.com/${'x'.repeat(5000)}\n\n${'[a] '.repeat(2000)}`],
  ['a table of short rows', `${'|a'.repeat(200)}\n${'|-'.repeat(200)}\n${'x\n'.repeat(300)}`],
])('Markdown does not multiply %s', (_, field) => {
  expect(front(field, 'markdown').length).toBeLessThan(4 * field.length);
});
