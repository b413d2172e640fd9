import { refusalError } from '../core/refusal.ts';
import { Card } from './card.ts';

/** Cards in the order in which a round asks them. */
export class Deck {
  readonly cards: readonly Card[];

  constructor(cards: readonly Card[]) {
    if (!Array.isArray(cards) || !cards.every((card) => card instanceof Card)) throw refusalError('invalid-deck');
    this.cards = [...cards];
  }

  get count(): number {
    return this.cards.length;
  }
}
