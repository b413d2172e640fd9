import { foldAccents, foldLetters } from '../core/text.ts';
import { foldAnswer, isCorrect } from './answer.ts';
import { type Difference, difference, editDistance } from './difference.ts';

export interface CheckedAnswer extends Difference {
  /** A near miss is the learner's to judge. */
  readonly verdict: 'correct' | 'near' | 'wrong';
}

/** Comparing takes time in the product of the lengths, so longer texts are only right or wrong. */
const MAX_COMPARED_LENGTH = 500;
const MAX_COMPARED_STEPS = 4 * MAX_COMPARED_LENGTH ** 2;
const LETTERS_PER_SLIP = 5;
const MAX_SLIPS = 3;

/** Judges a typed response, and lays it beside the nearest of the right answers. */
export function checkTyped(response: string, answers: readonly string[]): CheckedAnswer {
  const typed = tidy(response);
  const whole = (verdict: 'correct' | 'wrong', expected: string): CheckedAnswer => ({
    verdict,
    typed: [{ text: typed, same: verdict === 'correct' }],
    expected: [{ text: expected, same: verdict === 'correct' }],
  });
  const match = answers.find((answer) => isCorrect(response, [answer]));
  if (match !== undefined) return whole('correct', match);

  const [nearest] = comparable(typed, answers)
    .map((answer) => ({ answer, slips: editDistance([...bare(typed)], [...bare(answer)]) }))
    .sort((a, b) => a.slips - b.slips);
  if (!nearest) return whole('wrong', answers[0] ?? '');

  const { answer, slips } = nearest;
  const near = bare(typed) !== '' && (isSlip(typed, answer, slips) || isPartOf(typed, answer));
  // Letters that two unrelated texts share by chance are only noise.
  if (!near && slips > bare(answer).length / 2) return whole('wrong', answer);
  return { verdict: near ? 'near' : 'wrong', ...difference(typed, tidy(answer), foldLetters) };
}

/** The first answers that can be compared within the budget. Folding can make one character into eighteen. */
function comparable(typed: string, answers: readonly string[]): string[] {
  const lengthOf = (text: string): number =>
    text.length > MAX_COMPARED_LENGTH ? text.length : Math.max(text.length, bare(text).length);
  const typedLength = lengthOf(typed);
  let steps = 0;
  return answers.filter((answer) => {
    const length = lengthOf(answer);
    if (Math.max(length, typedLength) > MAX_COMPARED_LENGTH) return false;
    steps += length * typedLength;
    return steps <= MAX_COMPARED_STEPS;
  });
}

function tidy(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Without accents, spaces and punctuation. */
function bare(text: string): string {
  return foldAccents(foldAnswer(text)).replace(/[\p{P}\s]/gu, '');
}

/** A different number is a different answer, however alike it looks. */
function isSlip(typed: string, answer: string, slips: number): boolean {
  const numbers = (text: string): string => String(foldAnswer(text).match(/(?:(?<!\w)-)?\d+(?:[.,]\d+)?/g));
  const allowed = Math.min(MAX_SLIPS, Math.floor((bare(answer).length + 1) / LETTERS_PER_SLIP));
  return slips <= allowed && numbers(typed) === numbers(answer);
}

/** One of several meanings (`fast; rapid`), or the answer without its aside (`break away (from)`). */
function isPartOf(typed: string, answer: string): boolean {
  const withoutAsides = answer.replace(/\([^()]*\)/g, '');
  const parts = [withoutAsides, ...withoutAsides.split(/[;\n]|,\s|(?<!\d)\//)];
  return parts.some((part) => bare(part) === bare(typed) && isSlip(typed, part, 0));
}
