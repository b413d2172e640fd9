import { type Random, seededRandom } from '../../core/random.ts';
import { COMMONNESS } from '../../lexicon/commonness.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { countBits, endsWord, firstLetter, follow, lettersAfter, type WordGraph } from '../../lexicon/word-graph.ts';

/** A player of some skill: the words they know, and how many of those they spot on a given turn. */
export interface Person {
  /** The commonness of the rarest words known. */
  readonly knows: number;
  /** The same for words of two or three letters, which regular players learn from lists. */
  readonly knowsShort: number;
  /** The chance of spotting a word of three letters. Words of two are never missed. */
  readonly spots: number;
  /** What each further letter multiplies that chance by. */
  readonly perLetter: number;
  readonly mindsLeave: boolean;
}

const { obscure, uncommon, familiar, everyday } = COMMONNESS;

/** The chances are set so that self-play with the shipped words averages 200, 280 and 350 points. */
export const PEOPLE = {
  beginner: { knows: everyday, knowsShort: everyday, spots: 0.2, perLetter: 0.5, mindsLeave: false },
  casual: { knows: everyday, knowsShort: everyday, spots: 0.7, perLetter: 0.7, mindsLeave: false },
  club: { knows: uncommon, knowsShort: obscure, spots: 0.8, perLetter: 0.8, mindsLeave: true },
} as const satisfies Record<string, Person>;

const CHANCE_STEPS = 1_000_000;
const SAMPLE_SIZE = 500;
const graded = new WeakMap<Lexicon, boolean>();

export function knowsWord(person: Person, lexicon: Lexicon, word: string): boolean {
  const rarest = word.length <= 3 ? person.knowsShort : person.knows;
  return (lexicon.commonness(word) >= rarest || !isGraded(lexicon)) && !lexicon.isOffensive(word);
}

/** Decides which words come to mind this turn. A word that is missed in one place is missed in all. */
export function spotter(person: Person, lexicon: Lexicon, random: Random): (word: string) => boolean {
  const spotted = new Map<string, boolean>();
  return (word) => {
    if (!spotted.has(word)) {
      const chance = word.length < 3 ? 1 : person.spots * person.perLetter ** (word.length - 3);
      spotted.set(word, random(CHANCE_STEPS) < chance * CHANCE_STEPS && knowsWord(person, lexicon, word));
    }
    return spotted.get(word)!;
  };
}

/** A list in another language has next to no everyday English words. A bot that kept to those could hardly move. */
function isGraded(lexicon: Lexicon): boolean {
  if (!graded.has(lexicon)) {
    const random = seededRandom(1);
    const sample = Array.from({ length: SAMPLE_SIZE }, () => anyWord(lexicon.graph, random));
    graded.set(lexicon, sample.filter((word) => lexicon.commonness(word) >= familiar).length >= SAMPLE_SIZE / 10);
  }
  return graded.get(lexicon)!;
}

/** Follows letters at random until they make a word, which favours the short ones that most plays are made of. */
function anyWord({ cells, root, alphabet }: WordGraph, random: Random): string {
  let word = '';
  for (let arc = root; lettersAfter(cells, arc) !== 0 && !(endsWord(arc) && word.length > 3); ) {
    let letters = lettersAfter(cells, arc);
    for (let skipped = random(countBits(letters)); skipped > 0; skipped--) letters &= letters - 1;
    word += alphabet[firstLetter(letters)];
    arc = follow(cells, arc, firstLetter(letters));
  }
  return word;
}
