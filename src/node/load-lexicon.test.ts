import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '../../test/support/temp-folder.ts';
import { COMMONNESS } from '../lexicon/commonness.ts';
import { lexiconFromText, loadLexicon } from './load-lexicon.ts';

const words = (text: string) => text.split(' ');

describe('the shipped lexicon', () => {
  const lexicon = loadLexicon();

  it('has the hash of its words', () => {
    expect(lexicon.hash).toBe(createHash('sha256').update(lexicon.words().join('\n')).digest('hex'));
  });

  it('has short, modern and British words, in any case', () => {
    expect(words('aa ab aw hm bio max Qi ZA email colour cafe').filter((word) => !lexicon.has(word))).toEqual([]);
  });

  it('has no symbols, abbreviations, names or slurs', () => {
    expect(
      words('a bs cs kb lx mb ss csc esc ssh ufo london xiv kike wops').filter((word) => lexicon.has(word)),
    ).toEqual([]);
  });

  it('defines every two-letter word, and nearly every everyday one', () => {
    const isUndefined = (word: string) => lexicon.definitions(word).length === 0;
    expect(lexicon.words().filter((word) => word.length === 2 && isUndefined(word))).toEqual([]);
    const everyday = lexicon.words(COMMONNESS.everyday);
    expect(everyday.filter(isUndefined).length / everyday.length).toBeLessThan(0.005);
  });

  it.each([
    ['felon', /crime/],
    ['runways', /planes/],
    ['cats', /^plural of CAT: feline/],
    ['geese', /^plural of GOOSE: /],
    ['went', /^past form of GO: to move/],
    ['hoping', /^present participle of HOPE: /],
    ['hopping', /^present participle of HOP: /],
    ['happiest', /^superlative of HAPPY: /],
    ['qis', /^plural of QI: the body's vital energy/],
    ['was', /^\w+ form of BE: /],
    ['building', /^\(noun\) a structure/],
    ['tiger', /^\(noun\) large feline/],
    ['otter', /^\(noun\) freshwater/],
    ['gyves', /^plural of GYVE: a shackle/],
    ['umiaq', /^\(noun\) same as UMIAK: a large open Inuit boat/],
    ['togae', /plural of TOGA: .* cloak/],
    ['quinoa', /seeds are eaten/],
  ])('gives %s its most useful sense first', (word, sense) => {
    expect(lexicon.definitions(word)[0]).toMatch(sense);
  });

  it('explains no word by itself', () => {
    expect(lexicon.definitions('hewer')[0]).toMatch(/who hews \(HEW: .*axe\)$/);
    for (const word of words('hone goad sip avo')) expect(lexicon.definitions(word)[0]).not.toContain(word);
    const isOnlyItself = (word: string) =>
      lexicon.definitions(word)[0]?.match(/^\(\w+\) (?:an? |to )?(\w+)$/)?.[1] === word.toLowerCase();
    expect(lexicon.words(COMMONNESS.familiar).filter(isOnlyItself)).toEqual([]);
  });

  it.each(['cat', 'cow', 'peach', 'come', 'hugging', 'madam'])('gives %s only meanings fit for a child', (word) => {
    expect(lexicon.definitions(word)).not.toEqual([]);
    expect(lexicon.definitions(word).join()).not.toMatch(/spiteful|unpleasant|seductive|genital|prostitut/);
  });

  it('counts as everyday what everyone knows, and no more', () => {
    const isEveryday = (word: string) => lexicon.commonness(word) >= COMMONNESS.everyday;
    expect(words('the yes banana zebra jumped pencils email ox').filter((word) => !isEveryday(word))).toEqual([]);
    expect(words('qi za abase retsina mike gonna hes zzzz').filter(isEveryday)).toEqual([]);
  });

  it('grades a comparative that nobody says below its adjective', () => {
    expect(lexicon.commonness('auguster')).toBeLessThan(COMMONNESS.familiar);
    expect(lexicon.commonness('happier')).toBeGreaterThanOrEqual(COMMONNESS.everyday);
  });

  it('marks offensive words and their forms, but not words that only contain one', () => {
    expect(words('shit bullshitting farted').every((word) => lexicon.has(word) && lexicon.isOffensive(word))).toBe(
      true,
    );
    expect(
      words('class therapist mishit cocktail hoes title spicy').filter((word) => lexicon.isOffensive(word)),
    ).toEqual([]);
    expect(words('spicy spiced spices spiked japes').filter((word) => !lexicon.has(word))).toEqual([]);
  });

  it('tells an unsavoury word from an offensive one and from a wholesome one', () => {
    const unsavoury = words('enema puked urine suicide');
    expect(unsavoury.filter((word) => lexicon.isOffensive(word) || lexicon.isWholesome(word))).toEqual([]);
    expect(words('peer pool ho luster xyzzy shit').filter((word) => !lexicon.isWholesome(word))).toEqual(['shit']);
  });
});

describe("a player's own list", () => {
  const lexicon = lexiconFromText('club', 'cat\nqi\tmy own meaning\nkike\nxyzzy\nact');

  it('has only its own words, before and after its graph is loaded', () => {
    const verdicts = () => words('cat ACT xyzzy dog').map((word) => lexicon.has(word));
    expect(verdicts()).toEqual([true, true, true, false]);
    expect(lexicon.anagrams('t?c')).toEqual(['ACT', 'CAT']);
    expect(verdicts()).toEqual([true, true, true, false]);
  });

  it('keeps its own definitions, and borrows all else from the shipped data', () => {
    expect(lexicon.definitions('qi')).toEqual(['my own meaning']);
    expect(lexicon.definitions('cat')).toEqual(loadLexicon().definitions('cat'));
    expect(lexicon.definitions('dog')).toEqual([]);
    expect(lexicon.words(COMMONNESS.everyday)).toEqual(['ACT', 'CAT']);
    expect(lexicon.isOffensive('kike')).toBe(true);
  });

  it('has a hash that depends on its words alone', () => {
    const file = join(tempFolder(), 'Club list.txt');
    writeFileSync(file, Buffer.from('\ufeffXYZZY\r\nAct\r\nKIKE\r\nQI\r\ncat\r\n', 'utf16le'));
    expect(loadLexicon(file)).toMatchObject({ name: 'Club list', hash: lexicon.hash, size: 5 });
    expect(lexiconFromText('club', lexicon.toText()).hash).toBe(lexicon.hash);
    expect(lexiconFromText('club', 'cat').hash).not.toBe(lexicon.hash);
  });

  it('refuses a search that is not made of letters', () => {
    expect(() => lexicon.anagrams('ca*')).toThrow(expect.objectContaining({ code: 'bad-letters' }));
    expect(() => lexicon.matching('[a-z]')).toThrow(expect.objectContaining({ code: 'bad-pattern' }));
  });
});
