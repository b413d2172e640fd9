import type { Play } from '../../crossword/placement.ts';

/** A word is set up again once after a miss, when this many turns of the game have passed. */
const TURNS_BEFORE_AGAIN = 4;
const MAX_MISSES = 2;

/** A card that a practice game is for. */
export interface PracticeCard {
  readonly cardId: string;
  /** The one that is set up. */
  readonly word: string;
  /** Each of them answers the card. */
  readonly answers: readonly string[];
  readonly found?: Find;
}

interface Find {
  readonly turn: number;
  readonly word: string;
  /** Of the whole play. */
  readonly score: number;
  /** The review that it counted as, if it did. */
  readonly review: 'good' | 'hard' | null;
}

/** A turn on which a word could be played. */
export interface Setup {
  readonly turn: number;
  readonly word: string;
  readonly play: Play;
  readonly cluesTaken: number;
}

export interface PracticeRecord {
  /** The most wanted first. */
  readonly cards: readonly PracticeCard[];
  readonly setups: readonly Setup[];
}

/** The one setup of a turn, or none. */
export function setupsFor(turn: number, setUp: Pick<Setup, 'word' | 'play'> | undefined): Setup[] {
  return setUp ? [{ turn, word: setUp.word, play: setUp.play, cluesTaken: 0 }] : [];
}

/** Those before `turn`. A player who found another of their words missed nothing, and the one set up stays a secret. */
export function missesOf({ cards, setups }: PracticeRecord, turn: number): Setup[] {
  return setups.filter((setup) => setup.turn < turn && !cards.some(({ found }) => found?.turn === setup.turn));
}

/** What to set up for `turn`: the words still to be found, and those that were missed last. */
export function wantedWords(record: PracticeRecord, turn: number): string[] {
  const misses = missesOf(record, turn);
  const unfound = record.cards.filter(({ found }) => !found).map(({ word }) => word);
  const missesFor = (word: string): Setup[] => misses.filter((miss) => miss.word === word);
  return unfound
    .filter((word) => missesFor(word).length < MAX_MISSES)
    .filter((word) => missesFor(word).every((miss) => turn - miss.turn >= TURNS_BEFORE_AGAIN))
    .sort((a, b) => missesFor(a).length - missesFor(b).length);
}

/**
 * Marks the cards that a play answers. Unaided, it is a Good review, and after a clue a Hard one. A word that has been
 * shown was not recalled, so it is no review.
 */
export function withPlay(record: PracticeRecord, turn: number, { words, score }: Play): PracticeRecord {
  const cards = record.cards.map((card): PracticeCard => {
    const word = card.answers.find((answer) => words.some((formed) => formed.word === answer));
    if (card.found || !word) return card;
    const wasShown = missesOf(record, turn).some((miss) => miss.word === card.word);
    const hadClue = record.setups.some((setup) => setup.word === card.word && setup.cluesTaken > 0);
    return { ...card, found: { turn, word, score, review: wasShown ? null : hadClue ? 'hard' : 'good' } };
  });
  return { ...record, cards };
}
