import type { Random } from '../../core/random.ts';
import { COMMONNESS } from '../../lexicon/commonness.ts';
import { isGraded } from '../../lexicon/graded.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';

/** A player of some skill: the words they know, and how many of those they spot on a given turn. */
export interface Person {
  /** The commonness of the rarest words known. */
  readonly knows: number;
  /** The same for words of two or three letters, which regular players learn from lists. */
  readonly knowsShort: number;
  /** The chance of seeing that a word fits in a place, for words of 2, 3, 4, 5, 6, and 7 or more letters. */
  readonly spots: readonly number[];
  readonly mindsLeave: boolean;
}

const { obscure, uncommon, everyday } = COMMONNESS;

/** The chances are set so that self-play with the shipped words averages 200, 280 and 350 points. */
export const PEOPLE = {
  beginner: {
    knows: everyday,
    knowsShort: everyday,
    spots: [0.002, 0.004, 0.02, 0.05, 0.025, 0.001],
    mindsLeave: false,
  },
  casual: { knows: everyday, knowsShort: everyday, spots: [0.9, 0.85, 0.85, 0.8, 0.6, 0.35], mindsLeave: false },
  club: { knows: uncommon, knowsShort: obscure, spots: [0.75, 0.5, 0.5, 0.4, 0.25, 0.12], mindsLeave: true },
} as const satisfies Record<string, Person>;

const CHANCE_STEPS = 1_000_000;

export function knowsWord(person: Person, lexicon: Lexicon, word: string): boolean {
  const rarest = word.length <= 3 ? person.knowsShort : person.knows;
  return (lexicon.commonness(word) >= rarest || !isGraded(lexicon)) && !lexicon.isOffensive(word);
}

/** Each word of a play must be spotted, so plays that make several are the hardest to see. */
export function spotsWord({ spots }: Person, word: string, effort: number, random: Random): boolean {
  return random(CHANCE_STEPS) < (spots[word.length - 2] ?? spots.at(-1)!) * effort * CHANCE_STEPS;
}
