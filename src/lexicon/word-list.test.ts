import { describe, expect, it } from 'vitest';
import { unwrap } from '../core/refusal.ts';
import type { ListOptions } from '../tables/read-table.ts';
import { keysOfTable } from './sorted-table.ts';
import { describeSkippedLines, makeWordList, parseStoredWordList, parseWordList } from './word-list.ts';

function parse(text: string, options?: ListOptions) {
  const list = unwrap(parseWordList(text, options));
  return { ...list, words: keysOfTable(list.table) };
}

describe('a word list', () => {
  it.each([
    ['any case, order and line end', 'za\r\nQi\rAA\nqi\n'],
    ['empty rows and comments', '# mine\n\n  aa  \n,,\nqi\n\t\nza'],
    ['definitions', 'AA rough lava [n -S]\nQI\t(Chinese) life force\nZA: pizza'],
    ['a spreadsheet', 'sep=;\nWord;Definition\n"aa";"lava"\nqi;\nza;pizza;'],
    ['titles above a header', 'Northside club,\nSpring,\n,\nword,meaning\naa,lava\nqi,\nza,'],
    ['a title', 'Club words (2030), with definitions\n\naa\nqi\nza'],
    ['marks and counts', 'AA#\nQI+ 12\nZA/S'],
  ])('reads the same with %s', (_, text) => {
    expect(parse(text).words).toEqual(['AA', 'QI', 'ZA']);
  });

  it('keeps definitions, but not counts', () => {
    const { table } = parse('aa - rough lava\naa,"a ""stream"", too"\nqi 12');
    expect(table).toBe('AA\trough lava\ta "stream", too\nQI\t\n');
  });

  it('counts the lines that it skips, and names the first', () => {
    const { words, skippedLines } = parse(`cat\ndon't\nx-ray\n42\n${'a'.repeat(65)}\ndog`);
    expect(words).toEqual(['CAT', 'DOG']);
    expect(describeSkippedLines(skippedLines)).toBe(
      `Skipped 4 lines. The first: line 2 ("don't") does not start with a word of letters only.`,
    );
  });

  it('keeps the letters of other languages, however composed', () => {
    expect(parse('żal\nz\u0307al\nдом').words).toEqual(['ŻAL', 'ДОМ']);
  });

  it('gives up its rarest letters when it has too many', () => {
    const alphabet = 'abcdefghijklmnopqrstuvwxyzäöüåæø';
    const { words, skippedLines } = parse(`${alphabet}\n${alphabet}s\ncafé`);
    expect(words).toHaveLength(2);
    expect(skippedLines).toMatchObject({ count: 1, first: { line: 3, reason: expect.stringContaining('has É') } });
  });

  it.each([
    ['', 'empty-word-list', 'no words'],
    ['\nx-ray\n', 'empty-word-list', 'line 2 ("x-ray")'],
    ['PK\0\0', 'bad-word-list', 'not a text file'],
  ])('refuses %j', (text, code, cause) => {
    expect(parseWordList(text)).toMatchObject({
      ok: false,
      refusal: { code, message: expect.stringContaining(cause) },
    });
  });

  it('is written so that it reads back the same', () => {
    const list = parse('zoo\naa one of the lava words\naa a stream');
    expect(parse(makeWordList(list.table)).table).toEqual(list.table);
    expect(unwrap(parseStoredWordList(makeWordList(list.table))).table).toEqual(list.table);
  });
});

it.each([
  ['a title of any wording', 'Autumn term\ncat\ta feline\nqi\tlife force\n'],
  ['a definition over two lines', 'cat,"a small\nfurry feline"\nqi,life force\n'],
  ['a quotation mark that is never closed', 'cat,"a feline\nqi,"life force"\n'],
])('takes only the words from a table with %s', (_, text) => {
  expect(parse(text).words).toEqual(['CAT', 'QI']);
});

/** Each word, with its definition after a colon, and the options that the notices name. */
function read(text: string, options?: ListOptions) {
  const { table, notices, skippedLines } = parse(text, options);
  const words = table.trim().replace(/\t$/gm, '').replaceAll('\t', ':').replaceAll('\n', '|');
  return [words, notices.map(({ option }) => option).join(), skippedLines.count];
}

it.each([
  ['aa ab ad\nba be bi\nqi', 'AA|AB|AD|BA|BE|BI|QI', ''],
  ['QAT, QI, QOPH\nZA, ZAX', 'QAT|QI|QOPH|ZA|ZAX', ''],
  ['ant,bee,cow,donkey', 'ANT|BEE|COW|DONKEY', ''],
  ['zebra, cat, horse, dog, emu', 'CAT|DOG|EMU|HORSE|ZEBRA', 'wordColumn'],
  ['zebra,cat,horse\npig,dog,emus', 'CAT|DOG|EMUS|HORSE|PIG|ZEBRA', 'wordColumn'],
  ['AA\tAB\tAD\nBA\tBE\t', 'AA|AB|AD|BA|BE', ''],
  ['WALKS WALK\nRUNS RAN', 'RAN|RUNS|WALK|WALKS', 'wordColumn'],
  ['qi life force\nza pizza', 'QI:life force|ZA:pizza', 'wordColumn'],
  ['aa a kind of lava\nqi the life force', 'AA:a kind of lava|QI:the life force', ''],
  ['AA rough lava, basaltic\nQI life force, vital', 'AA:rough lava, basaltic|QI:life force, vital', ''],
  ['aa,lava\nab,muscle\nad,advert', 'AA:lava|AB:muscle|AD:advert', ''],
  ['AA\tlava\nAB\tmuscle', 'AA:lava|AB:muscle', ''],
  ['qi: life force\nza: pizza', 'QI:life force|ZA:pizza', ''],
  ['qi - life force\nza - pizza', 'QI:life force|ZA:pizza', ''],
  ['qi 1200\nza 30', 'QI|ZA', ''],
  ['   1200 the\n     30 of', 'OF|THE', ''],
  ['1. cat\n2. dog', 'CAT|DOG', ''],
  ['1,the,5000\n2,of,3000', 'OF|THE', ''],
  ['1\t0.53\tQI\tlife force\n2\t0.2\tZA\tpizza', 'QI:life force|ZA:pizza', ''],
  ['12 QI life force, vital\n7 ZA pizza', 'QI:life force, vital|ZA:pizza', ''],
  ['rank,word,count\n1,the,5000\n2,of,3000', 'OF|THE', ''],
  ['Wort;Bedeutung\nHund;ein Tier', 'HUND:ein Tier', ''],
  ['word, definition\naa, rough lava', 'AA:rough lava', ''],
  ['Definition,Word\nlava,aa', 'AA:lava', ''],
  ['word count\nthe 50\nof 30', 'OF|THE', ''],
  ['a feline\tcat\nlife force\tqi', 'CAT:a feline|QI:life force', 'wordColumn'],
  ['AEINRST RETAINS STAINER\nAEGINRT GRANITE', 'GRANITE|RETAINS|STAINER', ''],
  ['aest: east, eats, seat\nopst: post, stop', 'EAST|EATS|POST|SEAT|STOP', ''],
  ['AEINRST,RETAINS,keeps hold of\nAEGINRT,GRANITE,a rock', 'GRANITE:a rock|RETAINS:keeps hold of', ''],
  ['1\tAEINRST\tRETAINS\n2\tAEGINRT\tGRANITE', 'GRANITE|RETAINS', ''],
  ['bcf AT et\nQI s\nb OX oy', 'AT|OX|QI', 'wordColumn'],
  ['bcf\tAT\tet\tin the place of\n\tQI\ts\tlife force', 'AT:in the place of|QI:life force', 'wordColumn'],
  ['BCF\tAT\tET\n\tQI\tS\nB\tOX\tOY', 'AT|OX|QI', 'wordColumn'],
  ['Front Hooks\tWord\tBack Hooks\tDefinition\nbcf\tAT\tet\tin the place of', 'AT:in the place of', ''],
  ['GO to move\nWENT <go=v>\nGONE <go=v>', 'GO:to move|GONE:<go=v>|WENT:<go=v>', ''],
  ['A: AA AB\nB: BA BE', 'A:AA AB|B:BA BE', 'wordColumn'],
  ['RETAINS AEINRST\nGRANITE AEGINRT', 'GRANITE:AEGINRT|RETAINS:AEINRST', ''],
  ['cat,dog\nhorse,sheep\ngoat,pig', 'CAT:dog|GOAT:pig|HORSE:sheep', 'wordColumn'],
  ['AEINRST\nRETAINS\nSTAINER\nABET\nABET\nBEAT', 'ABET|BEAT|RETAINS|STAINER', 'wordColumn'],
  ['AEINRST:\n  retains\n\nAEGINRT:\n  granite', 'GRANITE|RETAINS', 'wordColumn'],
  ['Pets,cat\nPets,dog', 'PETS:cat:dog', 'wordColumn'],
  ['[\n  "qi",\n  "za"\n]', 'QI|ZA', ''],
  ['AEINRST (2)\nRETAINS\nSTAINER\nAEGINRT (1)\nGRANITE', 'GRANITE|RETAINS|STAINER', 'wordColumn'],
  ['AEINRST 2 RETAINS STAINER\nAEGINRT 1 GRANITE', 'GRANITE|RETAINS|STAINER', ''],
  ['AEINRST,RETAINS\n,STAINER\nAEGINRT,GRANITE', 'GRANITE|RETAINS|STAINER', ''],
  ['1 AA 2 AB 3 AD\n4 AE 5 AG 6 AH', 'AA|AB|AD|AE|AG|AH', ''],
  ['n,cat\nv,run', 'CAT|RUN', 'wordColumn'],
  ['za - pizza\naa - lava', 'AA:lava|ZA:pizza', ''],
  ['ACT\nCAT\nDOG', 'ACT|CAT|DOG', ''],
  ['word\nmeaning\nterm', 'MEANING|TERM|WORD', ''],
  ['ANSWER a reply [n -S]\nQUESTION to ask [v]', 'ANSWER:a reply [n -S]|QUESTION:to ask [v]', ''],
])('%j holds %s', (text, words, doubts) => {
  expect(read(text)).toEqual([words, doubts, 0]);
});

it('skips a heading between rows of words', () => {
  expect(read('2 letters\nAA AB AD\n3 letters\nAAH AAL AAS')).toEqual(['AA|AAH|AAL|AAS|AB|AD', '', 2]);
});

it('follows a chosen column, and then doubts nothing', () => {
  expect(read('qi life force', { wordColumn: 'all' })).toEqual(['FORCE|LIFE|QI', '', 0]);
  expect(read('WALKS WALK\nRUNS RAN', { wordColumn: '1' })).toEqual(['RUNS:RAN|WALKS:WALK', '', 0]);
  expect(read('Stem,Bingo\nretina,retains', { wordColumn: 'bingo' })).toEqual(['RETAINS', '', 0]);
});

it('weighs nothing in a stored list', () => {
  const table = 'AEGINRT\tGRANITE\nAEINRST\tRETAINS\n';
  expect(unwrap(parseStoredWordList(makeWordList(table))).table).toBe(table);
});
