import { refusalError } from '../core/refusal.ts';
import { foldName, type Role, readName } from './column-names.ts';
import { listed } from './notices.ts';
import { columnOf, mostly, type Row, shareOf } from './rows.ts';

const ID = /^#?\d{1,9}[.)]?$/;
const YEAR = /^(?:1\d|20)\d\d$/;
const FIGURES = /^(?:\P{L}*|[\d.]+e-?\d+)$/u;
const PART_OF_SPEECH =
  /^[([]?(?:(?:n|v|vb|vt|vi|tr|intr|refl|a|adj|adv|prep|conj|pron|int|interj|art|det|num|phr|m|f|nm|nf|pl|noun|verbe?|verbo|adje[ck]?ti[fv][eo]?|adverb(?:e|io)?|preposition|conjunction|pronoun|interjection|phrase|idiom|phrasal|nomen|substantiv|nom|sustantivo|der|die|das|сущ|гл|прил|名詞|動詞|形容詞)(?!\p{L})[.,/ ]{0,2}){1,3}[)\]]?$/iu;
/** Several words, unless the first is a headword, as in `AA rough lava`. */
const PHRASE = /^(?!\p{Lu}{2,}\S* \P{Lu})\S+ /u;

interface Values {
  /** One for each row, and those of the next column with letters. */
  readonly all: readonly string[];
  readonly next: readonly string[];
  readonly filled: readonly string[];
}

/** What a column holds, as its values show. The first that fits holds. */
const KINDS = {
  number: ({ filled }) =>
    filled.length > 1 && mostly(filled, (id) => ID.test(id)) && !filled.every((id) => YEAR.test(id)),
  figures: ({ all }) => mostly(all, (value) => FIGURES.test(value)),
  grammar: ({ filled }) => filled.length > 1 && shareOf(filled, (value) => PART_OF_SPEECH.test(value)) >= 0.8,
  pronunciation: ({ filled }) => mostly(filled, (value) => /^[/[].+[/\]]$/.test(value)),
  hooks: ({ all, next }) =>
    mostly(all, (hooks, at) => isInOrder(hooks) && /^·?\p{Lu}{2}\S*$/u.test(next[at] ?? '')) &&
    all.some((hooks) => /^.?$|^\p{Ll}/u.test(hooks)),
  category: ({ filled }) => new Set(filled).size <= (filled.length * 2) / 3 && filled.every(isLabel),
  sentences: ({ all, next }) =>
    areWords(next) && shareOf(all, (text) => PHRASE.test(text) && (!isLabel(text) || / .* /.test(text))) >= 0.8,
  phrases: ({ all, next }) => areWords(next) && all.length > 1 && mostly(all, (text) => PHRASE.test(text)),
} satisfies Record<string, (values: Values) => boolean>;

export type Kind = keyof typeof KINDS;

/** A column with such a name has a main part only if no other is left. */
const ASIDES: readonly Role[] = ['number', 'grammar', 'category', 'detail', 'clue'];
/** A whole list of words may stand on one line. */
const MOST_COLUMNS = 256;

export interface Column {
  /** From 0. */
  readonly index: number;
  readonly values: readonly string[];
  /** By its name. */
  readonly role?: Role;
  /** By its values. */
  readonly kind?: Kind;
}

/** Hands out a table's columns, each once: by the user's choice, else by name, else by place and values. */
export class Columns {
  readonly all: readonly Column[];
  readonly free: Set<Column>;
  /** Those that {@link first} passed over for their values alone, which is a guess. */
  readonly passed = new Set<Column>();
  readonly #names: readonly string[];

  constructor(sample: readonly Row[], names: readonly string[], width: number) {
    const table = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, index) => columnOf(sample, index));
    this.all = table.map((values, index) => {
      const next = table.find((other, at) => at > index && hasLetters(other)) ?? [];
      const facts = { all: values, next, filled: values.filter(Boolean) };
      const kind = values.length > 0 ? (Object.keys(KINDS) as Kind[]).find((key) => KINDS[key](facts)) : undefined;
      const role = names[index] ? readName(names[index])?.role : undefined;
      return { index, values, kind, role: role === 'other' ? undefined : role };
    });
    this.free = new Set(this.all);
    this.#names = names;
  }

  /** By its name, or by its number from 1. */
  chosen(choice: string | undefined): Column | undefined {
    if (choice === undefined) return undefined;
    const names = this.#names.map((name) => name.trim());
    const column = this.all[/^\d+$/.test(choice) ? Number(choice) - 1 : names.map(foldName).indexOf(foldName(choice))];
    if (!column) throw refusalError('invalid-column', { choice, width: this.all.length, names: listed(names) });
    if (!this.free.has(column)) throw refusalError('invalid-column/twice');
    return this.take(column);
  }

  named(...roles: Role[]): Column | undefined {
    return this.take([...this.free].find(({ role }) => role && roles.includes(role)));
  }

  /** The first that is neither an aside nor of one of the kinds, as far as that leaves `spare` more after it. */
  first(kinds: readonly Kind[], spare = 0): Column | undefined {
    const left = [...this.free].filter((column) => !this.passed.has(column));
    const isAside = ({ role, kind }: Column): unknown => (role ? ASIDES.includes(role) : kind && kinds.includes(kind));
    const at = left.findIndex((column, index) => left.length - index <= spare + 1 || !isAside(column));
    for (const column of left.slice(0, at)) if (!column.role) this.passed.add(column);
    return this.take(left[at]);
  }

  take(column: Column | undefined): Column | undefined {
    return column && this.free.delete(column) ? column : undefined;
  }
}

/** The choices that are columns' names, which show where the header is. */
export function namesAmong(...choices: (string | undefined)[]): string[] {
  return choices.filter((choice): choice is string => choice !== undefined && !/^(?:\d+|all|none)$/.test(choice));
}

/** Up to three words, and no sentence. */
export function isLabel(value: string): boolean {
  return value.length <= 30 && /^\p{L}[^\s.!?]*(?: [^\s.!?]+){0,2}$/u.test(value);
}

export function hasLetters(values: readonly string[]): boolean {
  return values.some((value) => /\p{L}/u.test(value));
}

export function areWords(values: readonly string[]): boolean {
  return shareOf(values, (value) => /^\S+$/.test(value) && /\p{L}/u.test(value)) >= 0.8;
}

export function isInOrder(letters: string): boolean {
  return /^\p{L}{0,40}$/u.test(letters) && letters === [...letters].sort().join('');
}
