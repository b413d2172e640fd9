import { type Random, shuffled } from '../core/random.ts';
import { foldAnswer } from './answer.ts';
import type { CardText } from './note.ts';

const WRONG_CHOICES = 3;
const MAX_CHOICE_LENGTH = 300;

type Asked = Pick<CardText, 'front' | 'answers'>;

/**
 * A card's answer among those of other cards that look most like it, in random order. None of the others is right as
 * well. Empty when the answer is not short text, or there is nothing to set beside it.
 */
export function makeChoices(card: Asked, others: readonly Asked[], random: Random): string[] {
  const [answer] = card.answers;
  if (!answer || answer.length > MAX_CHOICE_LENGTH) return [];

  const sameQuestion = others.filter((other) => foldAnswer(other.front) === foldAnswer(card.front));
  const taken = new Set([card, ...sameQuestion].flatMap(({ answers }) => answers.map(foldAnswer)));
  const candidates: string[] = [];
  for (const { answers } of shuffled(others, random)) {
    const [candidate] = answers;
    if (!candidate || candidate.length > MAX_CHOICE_LENGTH || taken.has(foldAnswer(candidate))) continue;
    taken.add(foldAnswer(candidate));
    candidates.push(candidate);
  }
  const wrong = candidates.sort((a, b) => unlikeness(a, answer) - unlikeness(b, answer)).slice(0, WRONG_CHOICES);
  return wrong.length > 0 ? shuffled([answer, ...wrong], random) : [];
}

/** Coarse on purpose: ties fall at random, so a card does not always keep the same company. */
function unlikeness(a: string, b: string): number {
  const differs = (pattern: RegExp): number => Number(pattern.test(a) !== pattern.test(b));
  return (
    4 * differs(/^\P{L}+$/u) + 4 * differs(/\p{Script=Latin}/u) + Math.floor(Math.abs(Math.log2(a.length / b.length)))
  );
}
