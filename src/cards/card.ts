import { refusalError } from '../core/refusal.ts';
import { isCorrect } from './answer.ts';

export interface CardFields {
  readonly question: string;
  readonly answer: string;
  /** Other responses that count as correct. */
  readonly alternatives?: readonly string[];
  readonly tags?: readonly string[];
}

/** A question and its answer, in plain text. */
export class Card implements CardFields {
  readonly question: string;
  readonly answer: string;
  readonly alternatives: readonly string[];
  readonly tags: readonly string[];

  constructor(fields: CardFields);
  constructor(question: string, answer: string);
  constructor(first: CardFields | string, answer?: string) {
    const fields: Partial<CardFields> = typeof first === 'string' ? { question: first, answer } : { ...first };
    this.question = required(fields.question, 'question');
    this.answer = required(fields.answer, 'answer');
    this.alternatives = [...(fields.alternatives ?? [])];
    this.tags = [...(fields.tags ?? [])];
  }
}

function required(text: unknown, side: 'question' | 'answer'): string {
  if (typeof text === 'string' && text.trim() !== '') return text;
  throw refusalError(`invalid-card/${side}`);
}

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
