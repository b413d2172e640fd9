import { refusalError } from '../core/refusal.ts';
import { clozeNumbers } from './cloze.ts';
import type { NoteContent } from './note.ts';

/** The cards that one note makes and another does not. */
export function ordinalsOnlyIn(content: NoteContent, other: NoteContent): number[] {
  const others = new Set(cardOrdinals(other));
  return cardOrdinals(content).filter((ordinal) => !others.has(ordinal));
}

/** A note's cards, in ascending order. A cloze note with no deletion has none. */
export function cardOrdinals(content: NoteContent): readonly number[] {
  switch (content.kind) {
    case 'basic':
      return content.reversed ? [0, 1] : [0];
    case 'cloze':
      return clozeNumbers(content.text).map((number) => number - 1);
    case 'template':
      return content.ordinals;
    case 'anagram': {
      const gaps = content.words.flatMap(({ gap }, index) => (gap ? index : []));
      return gaps.length > 0 ? gaps : [0];
    }
    case 'word-check':
    case 'board':
      return [0];
  }
}

/** Refuses a note that a learner wrote if it would make no card. */
export function checkContent(content: NoteContent): NoteContent {
  const checked = withCurrentOrdinals(content);
  if (checked.kind === 'basic' && (checked.front.trim() === '' || checked.back.trim() === '')) {
    throw refusalError('empty-card');
  }
  if (cardOrdinals(checked).length === 0) throw refusalError('no-cloze');
  return checked;
}

/** The cards of an Anki cloze note follow its deletions. Anki allows one with none, which keeps the card it has. */
export function withCurrentOrdinals(content: NoteContent): NoteContent {
  if (content.kind !== 'template' || !content.type.cloze) return content;
  const numbers = [...new Set(content.fields.flatMap(clozeNumbers))].sort((a, b) => a - b);
  return numbers.length > 0 ? { ...content, ordinals: numbers.map((number) => number - 1) } : content;
}
