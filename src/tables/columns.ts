import { WordkeepError } from '../core/refusal.ts';
import { foldName } from './column-names.ts';
import { listed } from './notices.ts';
import { shareOf } from './rows.ts';

const ID = /^#?\d{1,9}[.)]?$/;
const YEAR = /^(?:1\d|20)\d\d$/;
const PART_OF_SPEECH =
  /^[([]?(?:(?:n|v|vb|vt|vi|tr|intr|refl|a|adj|adv|prep|conj|pron|int|interj|art|det|num|phr|m|f|nm|nf|pl|noun|verbe?|verbo|adje[ck]tiv[eo]?|adverb|preposition|conjunction|pronoun|interjection|phrase|idiom|phrasal|nomen|substantiv|nom|sustantivo|der|die|das|сущ|гл|прил|名詞|動詞|形容詞)(?!\p{L})[.,/ ]{0,2}){1,3}[)\]]?$/iu;

/** What a column with no name holds, where its values show that it is neither side of a card. */
export function kindOfColumn(cells: readonly string[]): 'number' | 'grammar' | 'category' | undefined {
  const values = cells.filter(Boolean);
  if (values.length < 2) return undefined;
  if (shareOf(values, (value) => ID.test(value)) >= 0.9 && !values.every((value) => YEAR.test(value))) return 'number';
  if (shareOf(values, (value) => PART_OF_SPEECH.test(value)) >= 0.8) return 'grammar';
  return new Set(values).size <= (values.length * 2) / 3 && values.every(isLabel) ? 'category' : undefined;
}

/** Up to three words, and no sentence. */
export function isLabel(value: string): boolean {
  return value.length <= 30 && /^\p{L}[^\s.!?]*(?: [^\s.!?]+){0,2}$/u.test(value);
}

/** The index of the column that a user chose, by its name or by its number from 1. */
export function chosenColumn(choice: string | undefined, names: readonly string[], width: number): number | undefined {
  if (choice === undefined) return undefined;
  const index = /^\d+$/.test(choice) ? Number(choice) - 1 : names.map(foldName).indexOf(foldName(choice));
  if (index >= 0 && index < width) return index;
  const byName = names.length > 0 ? `, or one of the names ${listed(names.map((name) => name.trim()))}` : '';
  const message = `There is no column “${choice}”. Give a number from 1 to ${width}${byName}.`;
  throw new WordkeepError('invalid-column', message);
}

/** The choices that are columns' names, which show where the header is. */
export function namesAmong(...choices: (string | undefined)[]): string[] {
  return choices.filter((choice): choice is string => choice !== undefined && !/^(?:\d+|all|none)$/.test(choice));
}
