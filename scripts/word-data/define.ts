import { makeReference } from '../../src/lexicon/word-facts.ts';
import { findInflections, type Inflection, regularForms } from './inflections.ts';
import type { Sense } from './wordnet.ts';

const SENSES_KEPT = 3;
const FILLERS_KEPT = 2;

/**
 * A word's few most useful senses, then the first of any part of speech that those leave out. `keyword` names the
 * sense that leads, by a word of its gloss.
 */
export function chooseSenses(word: string, senses: readonly Sense[], keyword: string | undefined): Sense[] {
  const usefulness = ({ gloss, uses, partOfSpeech, synonyms }: Sense): number => {
    if (keyword && gloss.includes(keyword)) return Number.MAX_SAFE_INTEGER;
    // Most senses were tagged once or never, so two weak signs decide: the word is the usual name, and of a thing.
    const weight = uses + (synonyms[0] === word ? 1.5 : 0) + (partOfSpeech === 'noun' ? 0.75 : 0);
    // "The fur of an otter" and "cut with a saw" explain nothing to someone who lacks the word.
    return new RegExp(`\\b(?:an?|the|of|with|young) ${word}s?\\b`).test(gloss) ? weight / 4 - 2 : weight;
  };
  const ranked = senses.toSorted((a, b) => usefulness(b) - usefulness(a));
  const isFirstOfItsKind = (sense: Sense): boolean =>
    ranked.find((other) => other.partOfSpeech === sense.partOfSpeech) === sense;
  return ranked.filter((sense, rank) => rank < SENSES_KEPT || isFirstOfItsKind(sense));
}

interface Meanings {
  readonly senses: ReadonlyMap<string, readonly Sense[]>;
  readonly inflections: ReadonlyMap<string, readonly Inflection[]>;
}

/**
 * Adds senses from a lesser source, only where a listed word would have no meaning without them: the word itself, or
 * a form of it, as OARED needs the verb OAR. What has a meaning already keeps it, and in the same order.
 */
export function fillGaps(known: Meanings, fillers: Meanings['senses'], isListed: (word: string) => boolean): Meanings {
  const isGap = (word: string): boolean => isListed(word) && !known.senses.has(word) && !known.inflections.has(word);
  const senses = new Map(known.senses);
  for (const [word, all] of fillers) {
    const own = known.senses.get(word) ?? [];
    const firsts = all.filter(
      (sense, rank) =>
        (isGap(word) && rank < FILLERS_KEPT) ||
        (all.find((other) => other.partOfSpeech === sense.partOfSpeech) === sense &&
          own.every((other) => other.partOfSpeech !== sense.partOfSpeech) &&
          regularForms(word, sense.partOfSpeech).some(isGap)),
    );
    if (isListed(word) && firsts.length > 0) senses.set(word, [...own, ...firsts]);
  }
  const added = [...findInflections(senses, [])].filter(([form]) => isGap(form));
  return { senses, inflections: new Map([...known.inflections, ...added]) };
}

/** The fields of a word's row in the table of definitions, the most useful first. */
export function defineWord(
  word: string,
  senses: ReadonlyMap<string, readonly Sense[]>,
  inflections: readonly Inflection[],
): string[] {
  const own = senses.get(word) ?? [];
  const ownFields = own.map(({ partOfSpeech, gloss }) => `(${partOfSpeech}) ${gloss}`);
  const references = inflections
    // Where a word has meanings of its own, -er and -est seldom compare: corner, number, modest.
    .filter(({ partOfSpeech, irregular }) => irregular || partOfSpeech !== 'adjective' || !own.some(isUsedNoun))
    .map(({ base, partOfSpeech, relation }) => {
      const ofBase = senses.get(base) ?? [];
      const index = ofBase.findIndex((sense) => sense.partOfSpeech === partOfSpeech);
      return {
        base,
        field: makeReference(relation, base.toUpperCase(), index),
        index,
        uses: ofBase[index]?.uses ?? 0,
        relation,
      };
    })
    .filter(({ index }) => index >= 0)
    .sort((a, b) => b.uses - a.uses || a.index - b.index);
  // One line a base is enough: nobody who asks about "cats" means the verb.
  const referenceFields = references
    .filter(({ base }, at) => references.findIndex((other) => other.base === base) === at)
    .map(({ field }) => field);
  const [first] = references;
  return first && leads(first.relation, first.uses, own[0])
    ? [...referenceFields, ...ownFields]
    : [...ownFields, ...referenceFields];
}

/** "Cats" is first of all more than one cat, and "saw" the past of "see", but "building" is a thing in its own right. */
function leads(relation: string, usesOfBase: number, own: Sense | undefined): boolean {
  if (!own) return true;
  if (relation === 'plural' || relation === 'present form') return usesOfBase >= own.uses * 3;
  if (relation === 'past form') return own.partOfSpeech === 'adjective' ? own.uses === 0 : usesOfBase > own.uses * 10;
  return own.uses === 0 && usesOfBase > 5;
}

function isUsedNoun(sense: Sense): boolean {
  return sense.partOfSpeech === 'noun' && sense.uses > 0;
}
