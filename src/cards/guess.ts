import { WordkeepError } from '../core/refusal.ts';
import { isCorrect } from './answer.ts';
import { Card } from './card.ts';

/** A response to a card, and whether it was right. */
export class Guess {
  readonly response: string;
  readonly card: Card;
  readonly correct: boolean;

  constructor(response: string, card: Card) {
    if (typeof response !== 'string' || !(card instanceof Card)) {
      throw new WordkeepError('invalid-guess', 'A guess needs a response, as text, and a card.');
    }
    this.response = response;
    this.card = card;
    this.correct = isCorrect(response, [card.answer, ...card.alternatives]);
  }

  get feedback(): string {
    return this.correct ? 'Correct!' : 'Incorrect.';
  }
}
