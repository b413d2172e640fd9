import { execFileSync } from 'node:child_process';
import { regularForms } from './inflections.ts';
import { readScowlNames } from './scowl.ts';

const PRINT_FREQUENCIES = "import json, wordfreq; print(json.dumps(wordfreq.get_frequency_dict('en')))";

/** A word in a list this small is common, whoever bears it as a name: hope, bill, brown. */
const SIZE_OF_A_PLAIN_WORD = 20;
/** A name in a larger list is too little used to add much. */
const SIZE_OF_A_KNOWN_NAME = 70;
/** About how many times more a word is used than its commonest inflection. */
const BASE_TO_FORM = 6;
const LEAST_SHARE_OF_A_NAME = 1 / 30;

/**
 * Uses in a million words, from the Python package wordfreq. It ignores letter case, so "smith" has the uses of
 * "Smith". Names are seldom inflected, so a word that is also one gets no more uses than its inflections bear out.
 */
export function readFrequencies(sizes: ReadonlyMap<string, number>): Map<string, number> {
  const json = execFileSync('python3', ['-c', PRINT_FREQUENCIES], { encoding: 'utf8', maxBuffer: 2 ** 26 });
  const all = new Map(Object.entries<number>(JSON.parse(json)).map(([word, share]) => [word, share * 1e6]));
  const names = readScowlNames();
  const isName = (word: string): boolean => (names.get(word) ?? Number.POSITIVE_INFINITY) <= SIZE_OF_A_KNOWN_NAME;
  return new Map(
    [...sizes].map(([word, size]) => {
      const uses = all.get(word) ?? 0;
      if (size <= SIZE_OF_A_PLAIN_WORD || !isName(word)) return [word, uses];
      const forms = regularForms(word, 'verb').filter((form) => sizes.has(form) && !isName(form));
      const borneOut = BASE_TO_FORM * Math.max(0, ...forms.map((form) => all.get(form) ?? 0));
      return [word, Math.min(uses, Math.max(borneOut, uses * LEAST_SHARE_OF_A_NAME))];
    }),
  );
}
