import { isCorrect } from './answer.ts';
import type { Grade } from './grade.ts';
import type { CardText, NoteContent } from './note.ts';
import { type CheckedAnswer, checkTyped } from './typed-answer.ts';

export const STUDY_MODES = ['flip', 'type', 'choice'] as const;

export type StudyMode = (typeof STUDY_MODES)[number];

interface AskedCard {
  readonly kind: NoteContent['kind'];
  readonly text: CardText;
  readonly choices: readonly string[];
}

/** The learner's mode, unless the card has a way of its own or cannot be asked that way. */
export function wayToAsk({ kind, text, choices }: AskedCard, mode: StudyMode): StudyMode {
  if (kind === 'word-check' || (mode === 'choice' && choices.length > 0)) return 'choice';
  return text.answers.length > 0 && (mode === 'type' || text.typed) ? 'type' : 'flip';
}

/** Only typing has near misses, and not in an anagram, where the order of the letters is the whole question. */
export function checkAnswer(card: AskedCard, response: string, mode: StudyMode): CheckedAnswer {
  const { answers } = card.text;
  if (wayToAsk(card, mode) === 'type' && card.kind !== 'anagram') return checkTyped(response, answers);
  const same = isCorrect(response, answers);
  return { verdict: same ? 'correct' : 'wrong', typed: [{ text: response, same }], expected: [] };
}

/**
 * The grade that Enter gives. A near miss has none, since the learner decides. To turn a card that asked for an
 * answer, without giving one, is not to know it.
 */
export function suggestedGrade(way: StudyMode, checked: CheckedAnswer | undefined): Grade | undefined {
  if (!checked) return way === 'flip' ? 3 : 1;
  return ({ correct: 3, near: undefined, wrong: 1 } as const)[checked.verdict];
}

/** How a board card went. `helped` is found, but with a clue or after a play that fell short. */
export type BoardOutcome = 'found' | 'helped' | 'shown';

export const BOARD_GRADES: Readonly<Record<BoardOutcome, Grade>> = { found: 3, helped: 2, shown: 1 };
