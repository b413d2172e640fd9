import { readFileSync } from 'node:fs';

export interface Sense {
  readonly partOfSpeech: string;
  readonly gloss: string;
  /** How often the word had this sense in WordNet's tagged texts. */
  readonly uses: number;
  /** Marked as obscene or disparaging. */
  readonly coarse: boolean;
  readonly synonyms: readonly string[];
}

export interface IrregularForm {
  readonly form: string;
  readonly base: string;
  readonly partOfSpeech: string;
}

const PARTS_OF_SPEECH = { noun: 'noun', verb: 'verb', adj: 'adjective', adv: 'adverb' };
/** The digit that stands for each kind of synset in a sense key. */
const KEY_DIGITS: Record<string, number> = { n: 1, v: 2, a: 3, r: 4, s: 5 };
/** Pointers to the usage domains "disparagement", "ethnic slur" and "obscenity". */
const COARSE_USAGE = /;u (?:06717170|06718862|07124340) n/;
const COARSE_GLOSS =
  /\b(?:offensive (?:term|name|word)|derogatory|disparaging (?:terms?|name)|obscene (?:term|word)|slur\))/;
/** WordNet does not mark these, and gives one to CAT, COW and PEACH. */
const JUDGES_A_PERSON =
  /\b(?:spiteful|unpleasant|unattractive|immoral|promiscuous|seductive|attractive)\b[\w ,-]{0,30}\b(?:woman|women|girl)\b/;

/** The senses of each lower-case word, by part of speech and then in WordNet's order. Names and symbols are left out. */
export function readSenses(): Map<string, Sense[]> {
  const uses = readUses();
  const senses = new Map<string, Sense[]>();
  for (const [suffix, partOfSpeech] of Object.entries(PARTS_OF_SPEECH)) {
    const synsets = new Map(readLines(`data.${suffix}`).map((line) => [line.slice(0, 8), line]));
    for (const [word = '', , count, ...rest] of readLines(`index.${suffix}`).map((line) => line.split(' '))) {
      if (!/^[a-z]{2,}$/.test(word)) continue;
      const found = rest
        .slice(-Number(count))
        .flatMap((offset) => parseSense(word, partOfSpeech, synsets.get(offset) ?? '', uses) ?? []);
      if (found.length > 0) senses.set(word, [...(senses.get(word) ?? []), ...found]);
    }
  }
  return senses;
}

export function readIrregularForms(): IrregularForm[] {
  return Object.entries(PARTS_OF_SPEECH).flatMap(([suffix, partOfSpeech]) =>
    readLines(`${suffix}.exc`).flatMap((line) => {
      const [form = '', ...bases] = line.split(' ');
      return /^[a-z]+$/.test(form) ? bases.map((base) => ({ form, base, partOfSpeech })) : [];
    }),
  );
}

function parseSense(word: string, partOfSpeech: string, synset: string, uses: Map<string, number>): Sense | undefined {
  const [head = '', text = ''] = synset.split(' | ');
  const [, file, kind = '', count = '', ...rest] = head.split(' ');
  const members = rest.slice(0, 2 * Number.parseInt(count, 16));
  const synonyms = members.filter((_, at) => at % 2 === 0).map((member) => member.replace(/\(\w+\)$/, ''));
  const position = synonyms.indexOf(word);
  if (position < 0) return undefined;
  const id = String(Number.parseInt(members[2 * position + 1] ?? '', 16)).padStart(2, '0');
  const gloss = withoutExamples(text);
  return {
    partOfSpeech,
    gloss,
    uses: uses.get(`${word}%${KEY_DIGITS[kind]}:${file}:${id}`) ?? 0,
    coarse: COARSE_USAGE.test(head) || COARSE_GLOSS.test(gloss) || JUDGES_A_PERSON.test(gloss),
    synonyms,
  };
}

function withoutExamples(text: string): string {
  return text
    .replace(/[;:,]\s*(?:e\.g\.,?\s*|as in\s*)?".*$/, '')
    .replace(/`([^']*)'/g, "'$1'")
    .replace(/\s+/g, ' ')
    .replace(/[;:\s]+$/, '')
    .trim();
}

function readUses(): Map<string, number> {
  const uses = new Map<string, number>();
  for (const [key = '', , count] of readLines('cntlist.rev').map((line) => line.split(' '))) {
    const sense = key.split(':').slice(0, 3).join(':');
    uses.set(sense, Math.max(Number(count), uses.get(sense) ?? 0));
  }
  return uses;
}

/** Each file opens with its licence, indented. */
function readLines(file: string): string[] {
  return readFileSync(`/usr/share/wordnet/${file}`, 'utf8')
    .split('\n')
    .filter((line) => /^\S/.test(line))
    .map((line) => line.trimEnd());
}
