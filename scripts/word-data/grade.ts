import { COMMONNESS, type Commonness } from '../../src/lexicon/commonness.ts';
import { readFrequencies } from './frequencies.ts';
import type { Inflection } from './inflections.ts';

/**
 * A word has the first grade whose row it meets. SCOWL's size says how many dictionaries list a word, and the
 * frequency how often it is used in a million words. Either alone lets oddities through.
 */
const GRADES: readonly [grade: Commonness, largestSize: number, leastFrequency: number][] = [
  [COMMONNESS.basic, 20, 22],
  [COMMONNESS.basic, 35, 40],
  [COMMONNESS.everyday, 20, 2.5],
  [COMMONNESS.everyday, 35, 2.3],
  [COMMONNESS.everyday, 40, 8],
  [COMMONNESS.familiar, 20, 0],
  [COMMONNESS.familiar, 35, 0.4],
  [COMMONNESS.familiar, 50, 2],
  [COMMONNESS.uncommon, 50, 0],
  [COMMONNESS.uncommon, 70, 0.6],
  [COMMONNESS.rare, 70, 0],
];
const FREQUENCY_OF_A_FORM_IN_USE = 0.4;

export function gradeWords(
  sizes: ReadonlyMap<string, number>,
  inflections: ReadonlyMap<string, readonly Inflection[]>,
): Map<string, Commonness> {
  const frequencies = readFrequencies(sizes);
  const ownGrade = (word: string): Commonness => {
    const [size, frequency] = [sizes.get(word) ?? Number.POSITIVE_INFINITY, frequencies.get(word) ?? 0];
    return (
      GRADES.find(([, largestSize, leastFrequency]) => size <= largestSize && frequency >= leastFrequency)?.[0] ?? 0
    );
  };
  // Whoever knows "giraffe" knows "giraffes", though it is used less often.
  const inheritedGrade = (word: string, size: number): number => {
    if (size > 40) return COMMONNESS.obscure;
    const bases = (inflections.get(word) ?? []).filter(({ base, irregular }) => !irregular && base.length > 2);
    // An unused plural is still plain to all, but an unused comparative is an oddity: "auguster".
    const isComparative = bases.every(({ partOfSpeech }) => partOfSpeech === 'adjective');
    const unused = isComparative ? COMMONNESS.uncommon : COMMONNESS.familiar;
    const ceiling = (frequencies.get(word) ?? 0) >= FREQUENCY_OF_A_FORM_IN_USE ? COMMONNESS.everyday : unused;
    return Math.min(ceiling, Math.max(...bases.map(({ base }) => ownGrade(base))));
  };
  return new Map(
    [...sizes].map(([word, size]) => [word, Math.max(ownGrade(word), inheritedGrade(word, size)) as Commonness]),
  );
}
