import { foldQuestion } from '../../cards/answer.ts';
import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { CardText, NoteContent } from '../../cards/note.ts';
import { foldSearch, searchText } from '../../cards/search-text.ts';
import { cardSource } from '../../deck-files/render/card-source.ts';
import { takingTurns } from '../../node/take-turns.ts';
import type { Db } from '../../store/store.ts';
import type { StoredNote } from '../../store/study/notes.ts';
import { notesHolding } from '../../store/study/search.ts';
import type { CardDrawer } from './card-drawer.ts';

/** These bound the work for one card, whatever the deck's size. `reach` counts notes on each side of its own. */
const SEARCH = { reach: 2500, bytes: 2 * 2 ** 20, limit: 30 };
const MAX_CARDS_COMPARED = 100;
const MAX_FRONT_LENGTH = 1000;
const MAX_SEARCH_WORDS = 4;

/** A card as plain text. A learner cannot tell two cards with the same front apart, so each takes the other's answers. */
export async function askedText(db: Db, drawer: CardDrawer, note: StoredNote, ordinal: number): Promise<CardText> {
  const text = await drawer.text(note.content, ordinal);
  const question =
    text.answers.length > 0 && text.front.length <= MAX_FRONT_LENGTH && questionOf(note.content, ordinal);
  const terms = question && searchTermsOf(text.front, note);
  if (!terms) return text;
  const cards = (await notesHolding(db, note, terms, SEARCH)).flatMap(({ content }) =>
    cardOrdinals(content).map((other) => ({ content, other })),
  );
  const answers = new Set(text.answers);
  for await (const { content, other } of takingTurns(cards.slice(0, MAX_CARDS_COMPARED))) {
    if (questionOf(content, other) !== question) continue;
    for (const answer of (await drawer.text(content, other)).answers) answers.add(answer);
  }
  return { ...text, answers: [...answers] };
}

/** The front as it is written, since a picture or a word in bold can be all that tells two questions apart. */
function questionOf(content: NoteContent, ordinal: number): string | undefined {
  if ('wordList' in content) return undefined;
  return foldQuestion(cardSource(content, ordinal).front);
}

/**
 * The longest words of a front that come from its note, and not from a template. Nothing, if it has none. A very long
 * word is cut in pieces, since a search can take its length times the text's.
 */
function searchTermsOf(front: string, note: StoredNote): { words: string[]; phrase: string } | undefined {
  const [phrase, own] = [foldSearch(front), searchText({ content: note.content, tags: [] })];
  const words = (phrase.match(/[\p{L}\p{M}\p{N}]{1,12}|[^\s\p{L}\p{M}\p{N}%_\\]/gu) ?? []).filter((word) =>
    own.includes(word),
  );
  if (words.length === 0) return undefined;
  return { words: words.sort((a, b) => b.length - a.length).slice(0, MAX_SEARCH_WORDS), phrase };
}
