import type { IrregularForm, Sense } from './wordnet.ts';

export interface Inflection {
  readonly base: string;
  readonly partOfSpeech: string;
  /** Such as `plural`. */
  readonly relation: string;
  readonly irregular: boolean;
}

/** One syllable that ends in a single vowel and a single consonant, which doubles: hop, hopping. */
const DOUBLES = /^(?:[^aeiouy]*|s?qu)[aeiou][^aeiouwxy]$/;

/** Every form that the words could take, with the bases it could come from. Many of the forms are in no word list. */
export function findInflections(
  senses: ReadonlyMap<string, readonly Sense[]>,
  irregularForms: readonly IrregularForm[],
): Map<string, Inflection[]> {
  const inflections = new Map<string, Inflection[]>();
  const add = (form: string, base: string, partOfSpeech: string, irregular: boolean): void => {
    const known = inflections.get(form) ?? [];
    if (form === base || known.some((other) => other.base === base && other.partOfSpeech === partOfSpeech)) return;
    inflections.set(form, [...known, { base, partOfSpeech, relation: relationOf(form, partOfSpeech), irregular }]);
  };
  for (const { form, base, partOfSpeech } of irregularForms) {
    if (senses.get(base)?.some((sense) => sense.partOfSpeech === partOfSpeech)) add(form, base, partOfSpeech, true);
  }
  // WordNet lists a word as its own base to say that it only looks inflected: bed, forest.
  const lookalikes = new Set(irregularForms.filter(({ form, base }) => form === base).map(({ form }) => form));
  for (const [base, ofBase] of senses) {
    for (const partOfSpeech of new Set(ofBase.map((sense) => sense.partOfSpeech))) {
      for (const form of regularForms(base, partOfSpeech))
        if (!lookalikes.has(form)) add(form, base, partOfSpeech, false);
    }
  }
  return inflections;
}

export function regularForms(base: string, partOfSpeech: string): string[] {
  switch (partOfSpeech) {
    case 'noun':
      return base.endsWith('man') ? [...withS(base), `${base.slice(0, -2)}en`] : withS(base);
    case 'verb':
      return [...withS(base), ...withEnding(base, 'ed'), ...withEnding(base, 'ing')];
    case 'adjective':
      return [...withEnding(base, 'er'), ...withEnding(base, 'est')];
    default:
      return [];
  }
}

function withS(base: string): string[] {
  if (/(?:[sxz]|sh)$/.test(base)) return [`${base}es`];
  if (/(?:ch|[^aeiou]o)$/.test(base)) return [`${base}s`, `${base}es`];
  return [/[^aeiou]y$/.test(base) ? `${base.slice(0, -1)}ies` : `${base}s`];
}

function withEnding(base: string, ending: string): string[] {
  const stem = base.slice(0, -1);
  const doubled = base + base.slice(-1) + ending;
  if (ending === 'ing' && base.endsWith('ie')) return [`${base.slice(0, -2)}ying`];
  if (ending === 'ing' && /(?:[eoy]e|^be)$/.test(base)) return [base + ending];
  if (base.endsWith('e')) return [stem + ending];
  if (ending !== 'ing' && /[^aeiou]y$/.test(base)) return [`${stem}i${ending}`];
  if (DOUBLES.test(base)) return [doubled];
  // In a longer word it depends on the stress, and on the country: visited, admitted, traveled, travelled.
  return /[^aeiou][aeiou][^aeiouwxy]$/.test(base) ? [base + ending, doubled] : [base + ending];
}

function relationOf(form: string, partOfSpeech: string): string {
  if (partOfSpeech === 'noun') return 'plural';
  if (partOfSpeech !== 'verb') return form.endsWith('st') ? 'superlative' : 'comparative';
  if (form.endsWith('ing')) return 'present participle';
  return form.endsWith('s') ? 'present form' : 'past form';
}
