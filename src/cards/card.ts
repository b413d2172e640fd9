import { refusalError } from '../core/refusal.ts';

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
