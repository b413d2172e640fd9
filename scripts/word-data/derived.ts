import { regularForms } from './inflections.ts';
import type { Sense } from './wordnet.ts';

type Senses = ReadonlyMap<string, readonly Sense[]>;

/** How a word is made from a base: the part of speech that the base must have, that of the word, and its gloss. */
type Rule = readonly [pattern: RegExp, base: string, ofBase: string, ofWord: string, gloss: string];

/** These say only that two words are one, so they hold for any base. */
const SPELLINGS: readonly Rule[] = [
  [/^(.{3,})ise$/, '$1ize', 'verb', 'verb', 'same as'],
  [/^(.{3,})ize$/, '$1ise', 'verb', 'verb', 'same as'],
  [/^(.{3,})iser$/, '$1izer', 'noun', 'noun', 'same as'],
  [/^(.{3,})ae$/, '$1a', 'noun', 'noun', 'plural of'],
  [/^(.{3,})ia$/, '$1ium', 'noun', 'noun', 'plural of'],
  [/^(.{5,})i$/, '$1us', 'noun', 'noun', 'plural of'],
  [/^(.+eau)x$/, '$1', 'noun', 'noun', 'plural of'],
];

/** These are trusted only with a well-known base of four letters or more: REATE and UNCO are not what they seem. */
const AFFIXES: readonly Rule[] = [
  [/^re(.{4,})$/, '$1', 'verb', 'verb', 'to * again'],
  [/^pre(.{4,})$/, '$1', 'verb', 'verb', 'to * beforehand'],
  [/^mis(.{4,})$/, '$1', 'verb', 'verb', 'to * wrongly'],
  [/^un(.{3,}ed)$/, '$1', 'adjective', 'adjective', 'not *'],
  [/^non(.{4,})$/, '$1', 'adjective', 'adjective', 'not *'],
  [/^anti(.{4,})$/, '$1', 'noun', 'adjective', 'acting against *'],
  [/^(.{4,})like$/, '$1', 'noun', 'adjective', 'resembling *'],
  [/^(.{4,})less$/, '$1', 'noun', 'adjective', 'having no *'],
  [/^(.{4,})ness$/, '$1', 'adjective', 'noun', 'the quality of being *'],
  [/^(.{3,})iness$/, '$1y', 'adjective', 'noun', 'the quality of being *'],
  [/^(.{4,})ly$/, '$1', 'adjective', 'adverb', 'in a way that is *'],
  [/^(.{3,})ily$/, '$1y', 'adjective', 'adverb', 'in a way that is *'],
  [/^(.{4,})er$/, '$1', 'verb', 'noun', 'someone or something that *s'],
  [/^(.{4,}e)r$/, '$1', 'verb', 'noun', 'someone or something that *s'],
];

export function senseOf(partOfSpeech: string, gloss: string): Sense {
  return { partOfSpeech, gloss, uses: 0, coarse: false, synonyms: [] };
}

/** "Same as VUG: a cavity in rock". */
export function pointTo(lead: string, base: string, meant: Sense): Sense {
  return senseOf(meant.partOfSpeech, `${lead} ${base.toUpperCase()}: ${meant.gloss}`);
}

/** The meaning that follows from how a word is built, if it is built in a regular way. */
export function deriveSense(word: string, senses: Senses, isWellKnown: (word: string) => boolean): Sense | undefined {
  for (const rule of [...SPELLINGS, ...AFFIXES]) {
    const [pattern, replacement, ofBase, ofWord, gloss] = rule;
    if (!pattern.test(word)) continue;
    const base = word.replace(pattern, replacement);
    const meant = senses.get(base)?.find(({ partOfSpeech }) => partOfSpeech === ofBase);
    if (meant && SPELLINGS.includes(rule)) return pointTo(gloss, base, meant);
    if (meant && isWellKnown(base)) {
      return senseOf(ofWord, gloss.replace('*s', regularForms(base, 'verb')[0] ?? '').replace('*', base));
    }
  }
  return undefined;
}
