import { fillCloze } from '../../cards/cloze.ts';

export type Side = 'front' | 'back';

// Markup would be escaped in text and in code, so two rare punctuation marks stand in until the HTML is made.
const OPEN = '\u2e26';
const CLOSE = '\u2e27';

/** One side of a cloze card, in the field's own format, with the card's deletions marked. */
export function drawCloze(text: string, number: number, side: Side): string {
  return fillCloze(text, number, (answer, hint) => OPEN + (side === 'front' ? `[${hint || '...'}]` : answer) + CLOSE);
}

export function withoutClozeMarks(text: string): string {
  return text.replaceAll(OPEN, '').replaceAll(CLOSE, '');
}

export function highlightClozeMarks(html: string): string {
  return html.replaceAll(OPEN, '<span class="cloze">').replaceAll(CLOSE, '</span>');
}
