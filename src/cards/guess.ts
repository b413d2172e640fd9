import { refusalError } from '../core/refusal.ts';
import { isCorrect } from './answer.ts';
import { Card } from './card.ts';

/** A response to a card, and whether it was right. */
export class Guess {
  readonly response: string;
  readonly card: Card;
  readonly correct: boolean;

  /** `alsoRight` are answers to take besides the card's own. */
  constructor(response: string, card: Card, alsoRight: readonly string[] = []) {
    if (typeof response !== 'string' || !(card instanceof Card)) throw refusalError('invalid-guess');
    this.response = response;
    this.card = card;
    this.correct = isCorrect(response, [card.answer, ...card.alternatives, ...alsoRight]);
  }

  get feedback(): string {
    return this.correct ? 'Correct!' : 'Incorrect.';
  }
}
