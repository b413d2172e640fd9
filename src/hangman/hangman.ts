import { refusalError } from '../core/refusal.ts';
import { counted } from '../core/text.ts';
import { charactersOf, guessFor } from './letters.ts';

/** The miss that completes the picture and loses the game. */
export const FATAL_MISS = 7;

/** `3 misses to spare`, down to `Last chance`. */
export function missesToSpare(misses: readonly string[]): string {
  const spare = FATAL_MISS - 1 - misses.length;
  return spare > 0 ? `${counted(spare, 'miss', 'misses')} to spare` : 'Last chance';
}

export interface HangmanOptions {
  /** Makes `é` a different letter from `e`. */
  readonly strictAccents?: boolean;
  /** Makes a Hebrew final letter, such as `ם`, a different letter from its usual form. */
  readonly strictFinals?: boolean;
}

export type HangmanStatus = 'playing' | 'won' | 'lost';

/** One game of Hangman, on a word, a phrase or a sentence. */
export class Hangman {
  readonly #characters: readonly string[];
  /** For each character, the guess that finds it. */
  readonly #needed: readonly (string | undefined)[];
  readonly #guessFor: (character: string) => string | undefined;
  readonly #guesses = new Set<string>();

  /** Throws `bad-secret` if the secret has no letter in it. */
  constructor(secret: string, options?: HangmanOptions) {
    const { strictAccents = false, strictFinals } = options ?? {};
    this.#guessFor = (character) => guessFor(character, strictAccents, strictFinals);
    this.#characters = typeof secret === 'string' ? charactersOf(secret) : [];
    this.#needed = this.#characters.map(this.#guessFor);
    if (!this.#needed.some(Boolean)) throw refusalError('bad-secret');
  }

  /**
   * Returns the state of the game after the guess, or the sentence that ends it. A repeated guess costs nothing.
   * While the game is on, throws `bad-guess` for anything but one letter.
   */
  guess(letter: string): string {
    if (this.status !== 'playing') return 'The game has ended.';
    const [character = '', ...more] = typeof letter === 'string' ? charactersOf(letter) : [];
    const guess = more.length === 0 ? this.#guessFor(character) : undefined;
    if (guess === undefined) throw refusalError('bad-guess');
    this.#guesses.add(guess);
    return this.#outcome() ?? this.toString();
  }

  get status(): HangmanStatus {
    if (this.misses.length >= FATAL_MISS) return 'lost';
    return this.shown.includes(null) ? 'playing' : 'won';
  }

  /** Each character of the secret, or `null` for a letter not yet found. */
  get shown(): (string | null)[] {
    return this.#characters.map((character, index) => {
      const needed = this.#needed[index];
      return needed === undefined || this.#guesses.has(needed) ? character : null;
    });
  }

  /** The letters tried, in lower case and in order, each once. */
  get guesses(): string[] {
    return [...this.#guesses];
  }

  /** The guesses that found nothing. */
  get misses(): string[] {
    return this.guesses.filter((guess) => !this.#needed.includes(guess));
  }

  /** The state of the game, such as `w a _ s # u`. */
  toString(): string {
    const word = this.shown.map((character) => character ?? '_').join(' ');
    return this.misses.length > 0 ? `${word} # ${this.misses.join('')}` : word;
  }

  #outcome(): string | undefined {
    const secret = this.#characters.join('');
    if (this.status === 'won') return `You found the word! (${secret})`;
    return this.status === 'lost' ? `You got hung! The word was ${secret}.` : undefined;
  }
}
