import { COMMONNESS, type Commonness } from './commonness.ts';
import { findInTable, keysOfTable, keysWithEnding } from './sorted-table.ts';

const MARKS = { offensive: '!', unsavoury: '?', wholesome: '' };
/** Stands in place of the commonness for a word that is known about, but is not in the shipped list. */
const LEFT_OUT = '-';
const REFERENCE = /^(.+ of ([A-Z]+))#(\d+)$/;

/** A word's value in the table of grades. */
export function makeGrade(commonness: Commonness | undefined, tone: keyof typeof MARKS): string {
  return `${commonness ?? LEFT_OUT}${MARKS[tone]}`;
}

/** A field in the table of definitions that stands for a sense of another word, so that no gloss is stored twice. */
export function makeReference(relation: string, base: string, senseIndex: number): string {
  return `${relation} of ${base}#${senseIndex}`;
}

/** What the shipped data knows about English words. Every word list draws on it. Words are in upper case. */
export class WordFacts {
  readonly #grades: string;
  readonly #loadDefinitions: () => string;
  #definitions: string | undefined;
  /** They are few, and a bot asks about every word that it forms. */
  #offensive: ReadonlySet<string> | undefined;

  /** Takes two sorted tables. That of definitions is large, so it is loaded when first needed. */
  constructor(grades: string, loadDefinitions: () => string) {
    this.#grades = grades;
    this.#loadDefinitions = loadDefinitions;
  }

  isListed(word: string): boolean {
    return !(findInTable(this.#grades, word) ?? LEFT_OUT).startsWith(LEFT_OUT);
  }

  listedWords(atLeast: Commonness): string[] {
    return keysOfTable(this.#grades, (grade) => Number.parseInt(grade, 10) >= atLeast);
  }

  commonness(word: string): Commonness {
    return (Number.parseInt(findInTable(this.#grades, word) ?? '', 10) || COMMONNESS.obscure) as Commonness;
  }

  isOffensive(word: string): boolean {
    this.#offensive ??= new Set(keysWithEnding(this.#grades, MARKS.offensive));
    return this.#offensive.has(word);
  }

  isWholesome(word: string): boolean {
    const grade = findInTable(this.#grades, word) ?? '';
    return !grade.endsWith(MARKS.offensive) && !grade.endsWith(MARKS.unsavoury);
  }

  definitions(word: string): string[] {
    return this.#fields(word).map((field) => {
      const [, label, base, senseIndex] = REFERENCE.exec(field) ?? [];
      if (!base) return field;
      const sense = this.#fields(base).filter((other) => !REFERENCE.test(other))[Number(senseIndex)] ?? '';
      return `${label}: ${sense.replace(/^\(\w+\) /, '')}`;
    });
  }

  /** Whether the word is first of all a form of another, as CATS and WENT are. */
  isInflection(word: string): boolean {
    return REFERENCE.test(this.#fields(word)[0] ?? '');
  }

  #fields(word: string): string[] {
    this.#definitions ??= this.#loadDefinitions();
    return findInTable(this.#definitions, word)?.split('\t') ?? [];
  }
}
