import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sidesOf } from '../../test/support/deck-files.ts';
import { WordkeepError } from '../core/refusal.ts';
import { readDeckSync } from '../deck-files/read-deck.ts';
import type { TableOptions } from '../deck-files/table/columns.ts';
import { parseWordList } from '../lexicon/word-list.ts';
import { noticesOf } from './notices.ts';

/** The cards as `front>back`, and for each warning the option that it names, or else `note`. */
function read(text: string, options?: TableOptions) {
  const deck = readDeckSync(Buffer.from(text), options);
  const cards = sidesOf(deck).map(
    (sides, at) => sides.join('>') + (deck.notes[at]?.tags.map((tag) => `#${tag}`) ?? ''),
  );
  const warnings = noticesOf(deck).map(({ option = 'note' }) => option);
  return [cards.join(' | '), warnings.join()];
}

test.each([
  'Frage;Antwort',
  'Q;A',
  'Deutsch;Englisch',
  'Español;Inglés',
  'français;anglais',
  'Polski;Angielski',
  'Русский;Английский',
  '日本語;英語',
  'Tiếng Việt;Tiếng Anh',
  'Suomi;Englanti',
  'English (UK);German',
  'German word;English translation',
  'Word in German;Meaning',
  'Pregunta;Respuesta',
  'Вопрос;Ответ',
  'Vorderseite;Rückseite',
  'front_text;back_text',
  'Słowo;Tłumaczenie',
])('%s is surely a header', (header) => {
  expect(read(`${header}\nHund;dog\nKatze;cat`)).toEqual(['Hund>dog | Katze>cat', '']);
});

describe.each<[string, [text: string, cards: string, warnings: string, options?: TableOptions][]]>([
  [
    'first rows',
    [
      ['Frage,question\nHund,dog', 'Frage>question | Hund>dog', ''],
      ['German,Deutsch\nFrench,Französisch', 'German>Deutsch | French>Französisch', ''],
      ['Brazil,Portuguese\nPeru,Spanish', 'Brazil>Portuguese | Peru>Spanish', ''],
      ['name,nombre\ndog,perro\ncat,gato', 'name>nombre | dog>perro | cat>gato', ''],
      ['France,Paris\nPeru,Lima\nChad,Ndjamena', 'France>Paris | Peru>Lima | Chad>Ndjamena', ''],
      ['Country,Capital\nPeru,Lima', 'Peru>Lima', 'header'],
      ['Country,Capital\nPeru,Lima', 'Country>Capital | Peru>Lima', '', { header: false }],
      ['de,en\nHund,dog', 'Hund>dog', 'header'],
      ['Side 1,Side 2\nHund,dog', 'Hund>dog', 'header'],
      ['Battle,Year\nHastings,1066\nWaterloo,1815', 'Hastings>1066 | Waterloo>1815', 'header'],
      ['Beast,Legs\nant,6\nemu,2', 'Beast>Legs | ant>6 | emu>2', 'header'],
      ['Klingon,English\nQapla,Success', 'Qapla>Success', 'header'],
      ['root,meaning\nbio,life', 'root>meaning | bio>life', 'header'],
      ['drug,class\natenolol,beta blocker', 'drug>class | atenolol>beta blocker', 'header'],
      [
        'question number 0,answer 0\nquestion number 1,answer 1',
        'question number 0>answer 0 | question number 1>answer 1',
        '',
      ],
      ['Q1,A1\nQ2,A2', 'Q1>A1 | Q2>A2', ''],
      ['Question 1,Answer 1', 'Question 1>Answer 1', ''],
      ['Capital of Peru,Lima\n1+1?,2\n2+2?,4', 'Capital of Peru>Lima | 1+1?>2 | 2+2?>4', ''],
      ['Beast,Legs\nant,6', 'ant>6', '', { header: true }],
    ],
  ],
  [
    'columns',
    [
      ['#,Word,Meaning\n1,Hund,dog\n2,Katze,cat', 'Hund>dog | Katze>cat', ''],
      ['Nr.;Deutsch;Englisch\n1;Hund;dog\n2;Katze;cat', 'Hund>dog | Katze>cat', ''],
      [',German,English\n0,Hund,dog\n1,Katze,cat', 'Hund>dog | Katze>cat', ''],
      ['1,Hund,dog\n2,Katze,cat', 'Hund>dog | Katze>cat', 'front'],
      ['1.\tHund\tdog\n2.\tKatze\tcat', 'Hund>dog | Katze>cat', 'front'],
      ['1,one,uno\n2,two,dos', '1>one\nuno | 2>two\ndos', '', { front: '1', back: '2', tags: 'none' }],
      ['12,Hund,dog\n47,Kuh,cow', 'Hund>dog\n12 | Kuh>cow\n47', 'front'],
      ['1066,Hastings,A battle.\n1815,Waterloo,Another.', '1066>Hastings\nA battle. | 1815>Waterloo\nAnother.', ''],
      ['Hues?, red, blue\nPets?, dog, cat', 'Hues?>red, blue | Pets?>dog, cat', ''],
      ['1,one\n2,two\n3,three', '1>one | 2>two | 3>three', ''],
      ['Number,Spanish\n1,uno\n2,dos', '1>uno | 2>dos', ''],
      ['1. Hund - dog\n2. Katze - cat\n3. Kuh - cow', 'Hund>dog | Katze>cat | Kuh>cow', 'note'],
      ['1. Person,ich\n2. Person,du\n3. Person,er', '1. Person>ich | 2. Person>du | 3. Person>er', ''],
      ['Hund,n.,dog\nlaufen,v.,run', 'Hund>dog\nn. | laufen>run\nv.', 'front'],
      ['big\t(adj)\tgroß\nrun\tnoun, verb\tLauf', 'big>groß\n(adj) | run>Lauf\nnoun, verb', 'front'],
      ['English,Part of speech,Thai\ndog,n,หมา', 'dog>หมา\nn', ''],
      ['dog,/dɒɡ/,Hund\ncat,/kæt/,Katze', 'dog>Hund\n/dɒɡ/ | cat>Katze\n/kæt/', 'front'],
      ['dog,noun\nrun,verb', 'dog>noun | run>verb', ''],
      ['Pets,dog,Hund\nPets,cat,Katze', 'dog>Hund#Pets | cat>Katze#Pets', 'front'],
      ['dog,Hund,Pets\ncat,Katze,Pets', 'dog>Hund#Pets | cat>Katze#Pets', ''],
      ['to go, went, gone\nto see, saw, seen', 'to go>went\ngone | to see>saw\nseen', 'tags'],
      ['go\twent\tgone\nsee\tsaw\tseen', 'go>went\ngone | see>saw\nseen', 'tags'],
      ['dog,Hund,Pets\nred,rot,Hues', 'dog>Hund#Pets | red>rot#Hues', '', { tags: '3' }],
      ['Topic,Definition\nOsmosis,Water moves', 'Osmosis>Water moves', ''],
    ],
  ],
  [
    'separators',
    [
      ['Hund: dog, hound\nschnell: fast, quick', 'Hund>dog, hound | schnell>fast, quick', ''],
      ['Hund : dog, hound, cur\nHaus : house, home', 'Hund>dog, hound, cur | Haus>house, home', ''],
      ['Hund=dog, hound\nHaus=house, home', 'Hund>dog, hound | Haus>house, home', ''],
      ['Hund => dog, hound\nHaus => house, home', 'Hund>dog, hound | Haus>house, home', ''],
      ['Hund → dog, hound\nHaus → house, home', 'Hund>dog, hound | Haus>house, home', ''],
      ['Hund = dog; hound\nHaus = a = b', 'Hund>dog; hound | Haus>a = b', ''],
      ['Hund, der = dog, hound\nHaus, das = house, home', 'Hund, der>dog, hound | Haus, das>house, home', ''],
      ['犬：dog, hound\n家：house, home', '犬>dog, hound | 家>house, home', ''],
      ['Hund=dog,hound\nHaus=house,home', 'Hund>dog,hound | Haus>house,home', 'separator'],
      ['Capital: Peru,Lima\nCapital: Cuba,Havana', 'Capital: Peru>Lima | Capital: Cuba>Havana', 'separator'],
      ['2 + 2 = ?,4\n3 + 3 = ?,6', '2 + 2 = ?>4 | 3 + 3 = ?>6', ''],
      ['5 - 3,2\n7 - 2,5', '5 - 3>2 | 7 - 2>5', ''],
      ['9:30,meeting\n12:00,lunch', '9:30>meeting | 12:00>lunch', ''],
      ['Ohm,V = IR\nNewton,F = ma', 'Ohm>V = IR | Newton>F = ma', ''],
      ['wiki,https://a.org\nnews,https://b.org', 'wiki>https://a.org | news>https://b.org', ''],
    ],
  ],
  [
    'lone lines',
    [
      ['Pets\ndog\tHund\ncat\tKatze\nHues\nred\trot', 'dog>Hund | cat>Katze | red>rot', 'loneLines'],
      ['dog - Hund\n\nUnit 2\n\nred - rot', 'dog>Hund | red>rot', 'loneLines'],
      ['dog\tHund\nColours:\nred\trot', 'dog>Hund | red>rot', 'loneLines'],
      ['Pets\ndog,Hund\n\nHues\nred,rot', 'dog>Hund | red>rot', 'note'],
      ['Pets,\ndog,Hund\nHues,\nred,rot', 'dog>Hund | red>rot', 'note'],
      ['dog\tHund\ncat\t\n\tKuh\nred\trot\nbig\tgroß', 'dog>Hund | red>rot | big>groß', 'note,note'],
      ['dog\tHund\nder Köter\nred\trot', 'dog>Hund\nder Köter | red>rot', 'loneLines'],
      ['go\n(past)\twent\nsee\n(past)\tsaw', 'go\n(past)>went | see\n(past)>saw', 'loneLines'],
      ['a\tb\nA metal?\nA. neon\nB. iron\tB', 'a>b | A metal?\nA. neon\nB. iron>B', 'loneLines'],
      ['a\tb\nc\nd\te', 'a>b | c\nd>e', '', { loneLines: 'front' }],
      ['a\tb\n\nMore\nd\te', 'a>b\nMore | d>e', '', { loneLines: 'back' }],
      ['a,1\nb,2\nSum of 2 and 2,4', 'a>1 | b>2 | Sum of 2 and 2>4', ''],
      ['ant,6\nemu,2\nTotal,8', 'ant>6 | emu>2', 'note'],
    ],
  ],
  [
    'quotation marks',
    [
      ['"\tditto\ndog\tHund\n"\tinch', '">ditto | dog>Hund | ">inch', 'quotes'],
      ['ditto,"\ndog,Hund\ninch,"', 'ditto>" | dog>Hund | inch>"', 'quotes'],
      ['Hamlet\t"To be\ndog\tHund\nfoot\t12"', 'Hamlet>"To be | dog>Hund | foot>12"', 'quotes'],
      ['q,"a\nb,c"', 'q>a\nb,c', 'quotes'],
      ['q,"a\nb,c"', 'q>"a | b>c"', '', { quotes: false }],
      ['q,"one,\ntwo, three"\nr,"a\nb"', 'q>one,\ntwo, three | r>a\nb', ''],
      ['q\t"a\nb"\tNot a tag.', 'q>a\nb\nNot a tag.', ''],
    ],
  ],
])('%s', (_, cases) => {
  test.each(cases)('%j', (text, cards, warnings, options) => {
    expect(read(text, options)).toEqual([cards, warnings]);
  });
});

test.each([
  ['In 1492, {{c1::Columbus}} sailed.\nIn 1066, {{c1::William}} won.'],
  ['Primary: {{c1::red, blue}}; more\nPair: {{c1::a,b}} - less'],
  ['{{c1::Lima::city}} = capital\n{{c1::a|b}} or {{c2::c}}'],
])('the clozes %j stay whole', (text) => {
  const { notes, warnings } = readDeckSync(Buffer.from(text));
  expect(notes.map(({ content }) => content)).toEqual(
    text.split('\n').map((line) => ({ kind: 'cloze', format: 'text', text: line })),
  );
  expect(warnings).toEqual([]);
});

test('any text is read, or refused with a code', () => {
  const pieces = [...',;\t|:="\n\n #?(a)1', ' - ', 'Word', 'Answer', 'QI', '{{c1::', '}}', '1. ', 'n.', '\n\n'];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      expect(parseWordList(text)).toHaveProperty('ok');
      try {
        expect(readDeckSync(Buffer.from(text)).notes.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(WordkeepError);
      }
    }),
    { numRuns: 500 },
  );
});

test('finds the separator after a very long first field', () => {
  const [front, back] = ['word '.repeat(18_000).trim(), 'text '.repeat(18_000).trim()];
  expect(sidesOf(readDeckSync(Buffer.from(`${front}\t${back}\n`)))).toEqual([[front, back]]);
});
