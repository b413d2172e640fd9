import { counted } from '../core/text.ts';

/** Cards that would be asked today, but for a setting. */
export interface HeldCounts {
  /** They wait because another card of their note is asked today. */
  readonly siblings: number;
  /** Reviews that are due, past the day's limit. */
  readonly overLimit: number;
}

export function totalHeld(decks: readonly { readonly held: HeldCounts }[]): HeldCounts {
  const total = (reason: keyof HeldCounts): number => decks.reduce((sum, { held }) => sum + held[reason], 0);
  return { siblings: total('siblings'), overLimit: total('overLimit') };
}

/** A sentence for each reason. Empty when nothing is held back. */
export function describeHeld({ siblings, overLimit }: HeldCounts): string {
  const sentences = [
    siblings > 0 && `${counted(siblings, 'card is', 'cards are')} held back, so that a note is asked only once a day.`,
    overLimit > 0 && `${counted(overLimit, 'due review is', 'due reviews are')} held back by the daily limit.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** What to say of a day with no card left to ask. */
export function describeEmptyDay(held: HeldCounts): string {
  return describeHeld(held) === '' ? 'Nothing is due today' : 'Nothing more for today';
}
