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
    case 'anagram':
    case 'word-check':
      return [0];
  }
}
