import { foldLetters } from '../core/text.ts';

/** A number grouped in threes by commas or by spaces, or in the Indian way. `1,5` and `0,125` are decimals. */
const GROUPED_NUMBER =
  /(?<![\d.,])[1-9](?:\d{0,2}(?:,\d{3})+|\d?(?:,\d{2})+,\d{3}|\d{0,2}(?: \d{3})+|\d{0,2}(?:'\d{3})+)(?!,?\d)/g;

/** `1.500` may be a decimal, so points count as separators only where there are two or more. */
const POINT_GROUPED_NUMBER = /(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3}){2,}(?!\.?\d)/g;

/**
 * The form in which two answers are equal when only the case or form of a letter, spacing, Unicode composition, the curl of a
 * quotation mark or thousands separators tell them apart.
 */
export function foldAnswer(text: string): string {
  return foldLetters(text)
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(GROUPED_NUMBER, (number) => number.replace(/\D/g, ''))
    .replace(POINT_GROUPED_NUMBER, (number) => number.replaceAll('.', ''));
}

/** Whether a response is one of the right answers. */
export function isCorrect(response: string, answers: readonly string[]): boolean {
  const folded = foldAnswer(response);
  return answers.some((answer) =>
    isGreekCapitals(answer) || isGreekCapitals(response)
      ? withoutStress(foldAnswer(answer)) === withoutStress(folded)
      : foldAnswer(answer) === folded,
  );
}

/** Greek in capitals is written without its stress marks, so there they are a matter of case. */
function isGreekCapitals(text: string): boolean {
  return /\p{Script=Greek}/u.test(text) && !/\p{Ll}/u.test(text) && withoutStress(text) === text.normalize('NFD');
}

function withoutStress(text: string): string {
  return text.normalize('NFD').replace(/(\p{Script=Greek}\u0308?)\u0301/gu, '$1');
}

/** The form in which two questions are the same. Letter case counts, as between `Polish` and `polish`. */
export function foldQuestion(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}
