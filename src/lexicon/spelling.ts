import { expectText } from '../core/arguments.ts';

/** The form in which a lexicon holds words. */
export function spellingOf(word: string): string {
  expectText(word, 'a word');
  const upperCase = word.toUpperCase();
  return /^[A-Z]*$/.test(upperCase) ? upperCase : upperCase.normalize('NFC');
}
