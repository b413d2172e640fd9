import type { CardHtml, CardText, NoteContent } from '../../cards/note.ts';
import { cardHtml } from '../../deck-files/render/card-html.ts';
import { cardText } from '../../deck-files/render/card-text.ts';

export { mediaNames } from '../../deck-files/render/media-names.ts';

interface Card {
  readonly content: NoteContent;
  readonly ordinal: number;
}

export function textOf({ content, ordinal }: Card): CardText {
  return cardText(content, ordinal);
}

/** `hashes` has the deck's media by name. */
export function htmlOf({ content, ordinal, hashes }: Card & { hashes: ReadonlyMap<string, string> }): CardHtml {
  return cardHtml(content, ordinal, (name) => (hashes.has(name) ? `/api/v1/media/${hashes.get(name)}` : undefined));
}
