import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { CardText, NoteContent } from '../../cards/note.ts';
import type { Input, Reply } from '../../contract/contract.ts';
import { shuffled } from '../../core/random.ts';
import { refusalError } from '../../core/refusal.ts';
import { hideSecret } from '../../hangman/clue.ts';
import { isPlayable, MAX_CLUE_LENGTH, MAX_SECRET_LENGTH, type Puzzle, tidyText } from '../../hangman/puzzle.ts';
import { wholesomeMeanings } from '../../lexicon/meanings.ts';
import type { Db } from '../../store/store.ts';
import { deckById } from '../../store/study/decks.ts';
import { nextPosition, noteBatches, notesFrom } from '../../store/study/notes.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import type { Call } from '../call.ts';
import { type CardDrawer, cardDrawer, chosenDecks, takingTurns } from '../study/index.ts';

/** A game looks at this many notes, from a random place in the deck, so that a large deck costs no more than a small. */
const WINDOW = 200;
/** And at this many cards of each, since a cloze note can have hundreds. */
const CARDS_PER_NOTE = 10;
/** The text of a side that is only media, such as `[flag.png]`, or that has TeX in it. */
const NOT_WORDS = /^\[.+\.\w{2,4}\]$|\\[a-z([]/i;

/** A card of the deck as a puzzle. `recent` has the secrets played, newest first: the one longest ago comes up next. */
export async function pickCard(app: App, deckId: string, recent: readonly string[] = []): Promise<Puzzle> {
  const { db } = app.store;
  // Through a link, anyone plays the deck. The work is still its owner's, who made it long.
  const drawer = cardDrawer(app, { owner: (await deckById(db, deckId))?.owner_id ?? deckId });
  const start = app.random(Math.max(1, await nextPosition(db, deckId)));
  const after = await notesFrom(db, deckId, start, WINDOW);
  const before = (await notesFrom(db, deckId, 0, WINDOW - after.length)).filter(({ position }) => position < start);

  let stalest: Puzzle | undefined;
  for (const { content } of shuffled([...after, ...before], app.random)) {
    const ordinals = shuffled(cardOrdinals(content), app.random).slice(0, CARDS_PER_NOTE);
    for await (const ordinal of takingTurns(ordinals)) {
      const puzzle = puzzleOf(content, await drawer.text(content, ordinal));
      if (!puzzle) continue;
      if (!recent.includes(puzzle.secret)) return puzzle;
      if (!stalest || recent.indexOf(puzzle.secret) > recent.indexOf(stalest.secret)) stalest = puzzle;
    }
  }
  const puzzle = stalest ?? (await firstPuzzle(db, drawer, deckId));
  if (puzzle) return puzzle;
  throw refusalError('no-card-to-guess', { max: MAX_SECRET_LENGTH });
}

/** The user's decks in which `pickCard` is sure to find a card. */
export async function listHangmanDecks(
  app: App,
  user: User,
  { deckId }: Input<'listHangmanDecks'>,
  call: Call,
): Promise<Reply<'listHangmanDecks'>> {
  const { db } = app.store;
  const drawer = cardDrawer(app, { owner: user.id, signal: call.hangUp });
  const playable = [];
  for (const { id, name } of await chosenDecks(db, user.id, deckId)) {
    if (await firstPuzzle(db, drawer, id)) playable.push({ id, name });
  }
  return { decks: playable };
}

/** Among the first notes. Most decks show one at once, so a few are read at a time. */
async function firstPuzzle(db: Db, drawer: CardDrawer, deckId: string): Promise<Puzzle | undefined> {
  let seen = 0;
  for await (const notes of noteBatches(db, deckId, 20)) {
    for (const { content } of notes) {
      for await (const ordinal of takingTurns(cardOrdinals(content).slice(0, CARDS_PER_NOTE))) {
        const puzzle = puzzleOf(content, await drawer.text(content, ordinal));
        if (puzzle) return puzzle;
      }
      if (++seen === WINDOW) return undefined;
    }
  }
  return undefined;
}

export function puzzleOf(content: NoteContent, { front, answers }: CardText): Puzzle | undefined {
  if (content.kind === 'word-check') return undefined;
  if (content.kind === 'anagram') {
    // The question is the word's own letters, so the meaning takes its place.
    const [first] = content.words;
    const meaning = wholesomeMeanings(first?.meanings ?? [])[0]?.replace(/ of [A-Z]+:/, ':') ?? '';
    return first && (pair(meaning, first.word) ?? pair(`${content.letters.length} letters`, first.word));
  }
  const [question, answer] = [tidyText(front), tidyText(answers[0] ?? '')];
  // A term whose answer is a long explanation, or a number, is played the other way round.
  return isPlayable(answer) || content.kind === 'cloze' ? pair(question, answer) : pair(answer, question);
}

function pair(clue: string, secret: string): Puzzle | undefined {
  if (!isPlayable(secret) || NOT_WORDS.test(secret) || NOT_WORDS.test(clue)) return undefined;
  // More than is shown, so that no word is cut before it is judged.
  const characters = [...hideSecret(clue.slice(0, 4 * MAX_CLUE_LENGTH), secret)];
  const hidden = characters.join('');
  if (!/[\p{L}\p{N}\p{S}]/u.test(hidden)) return undefined;
  return {
    secret,
    clue: characters.length > MAX_CLUE_LENGTH ? `${characters.slice(0, MAX_CLUE_LENGTH).join('')}…` : hidden,
  };
}
