import { isCorrect } from './answer.ts';
import type { AnagramNote } from './note.ts';

/** The empty square in a pattern. */
export const GAP = '_';

/** What a card of tiles asks for. Its right answers are given one at a time, until none that it needs is left. */
export interface WordQuiz {
  /** Such as `J_`, where a letter is to be placed. Otherwise the card's letters are to be put in order. */
  readonly pattern: string | null;
  /** With none, any right answer passes. */
  readonly needed: readonly string[];
}

export function quizOf({ words, asks }: AnagramNote, ordinal: number): WordQuiz {
  const { word = '', gap } = words[ordinal] ?? {};
  if (gap) return { pattern: [...word].map((letter, at) => (at === gap.at ? GAP : letter)).join(''), needed: [word] };
  const needed = asks === 'all' ? words : asks === 'first' ? words.slice(0, 1) : [];
  return { pattern: null, needed: needed.map((one) => one.word) };
}

/** A gap takes its letter, or the whole word. */
export function wordMeant({ pattern }: WordQuiz, response: string): string {
  const letters = response.toUpperCase();
  return pattern && [...letters].length === 1 ? pattern.replace(GAP, () => letters) : letters;
}

/** Whether a response is right and yet does not end the card. `found` are the words given before it. */
export function needsMore(quiz: WordQuiz, answers: readonly string[], found: readonly string[], word: string): boolean {
  return isCorrect(word, answers) && quiz.needed.some((needed) => !isCorrect(needed, [...found, word]));
}

export function promptFor({ pattern, needed }: WordQuiz): string {
  if (!pattern) return needed.length > 1 ? `Make all ${needed.length} words from` : 'Make a word from';
  const [before, after] = pattern.split(GAP);
  if (before && after) return `What goes between ${before} and ${after}?`;
  return before ? `What goes after ${before}?` : `What goes before ${after}?`;
}

/** Where other words fill a gap too, the question is fair only with the meaning of the one that it wants. */
export function describeWanted(
  quiz: WordQuiz & { clue: string | null },
  answers: readonly string[],
): string | undefined {
  const hasOthers = answers.some((answer) => !quiz.needed.includes(wordMeant(quiz, answer)));
  return quiz.pattern && quiz.clue && hasOthers ? `It means: ${quiz.clue}` : undefined;
}

/** For a card that `needsMore`. The clue is the meaning of the one word that it needs. */
export function describeFound({ needed, clue }: WordQuiz & { clue: string | null }, found: readonly string[]): string {
  const words = [...new Set(found)].join(', ');
  const left = needed.filter((word) => !isCorrect(word, found)).length;
  if (needed.length > 1) return `${words}: right. ${left} to go.`;
  return `${words}: right, but this card is for another word${clue ? `, which means: ${clue}` : '.'}`;
}
