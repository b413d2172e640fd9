import { makeReference } from '../../src/lexicon/word-facts.ts';
import type { Inflection } from './inflections.ts';
import type { Sense } from './wordnet.ts';

const SENSES_KEPT = 3;

/** A word's few most used senses, then the first of any part of speech that those leave out. */
export function chooseSenses(senses: readonly Sense[], isCoarse: (sense: Sense) => boolean): Sense[] {
  const polite = senses.filter((sense) => !isCoarse(sense));
  const ranked = (polite.length > 0 ? polite : senses).toSorted((a, b) => b.uses - a.uses);
  const isFirstOfItsKind = (sense: Sense): boolean =>
    ranked.find((other) => other.partOfSpeech === sense.partOfSpeech) === sense;
  return ranked.filter((sense, rank) => rank < SENSES_KEPT || isFirstOfItsKind(sense));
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
        field: makeReference(relation, base.toUpperCase(), index),
        index,
        uses: ofBase[index]?.uses ?? 0,
        relation,
      };
    })
    .sort((a, b) => b.uses - a.uses || a.index - b.index);
  const referenceFields = references.map(({ field }) => field);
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
