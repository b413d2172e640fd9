import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { CardText, NoteContent } from '../../cards/note.ts';
import { shuffled } from '../../core/random.ts';
import { takingTurns } from '../../node/take-turns.ts';
import { deckById } from '../../store/study/decks.ts';
import { nextPosition, noteBatches, notesFrom } from '../../store/study/notes.ts';
import type { App } from '../app.ts';
import { type CardDrawer, cardDrawer } from './card-drawer.ts';

/** A sample looks at this many notes, so that a large deck costs no more than a small. */
const MAX_NOTES = 200;
/** And at this many cards of each, since a cloze note can have hundreds. */
const CARDS_PER_NOTE = 10;
const NOTES_PER_READ = 20;

/** Each card is drawn only when it is asked for. */
type Sample = AsyncGenerator<{ content: NoteContent; text: CardText }>;

/** Cards from a random place in a deck, in random order. */
export async function* randomCards(app: App, deckId: string): Sample {
  const { db } = app.store;
  const drawer = await drawerOf(app, deckId);
  const start = app.random(Math.max(1, await nextPosition(db, deckId)));
  const after = await notesFrom(db, deckId, start, MAX_NOTES);
  const before = (await notesFrom(db, deckId, 0, MAX_NOTES - after.length)).filter(({ position }) => position < start);
  for (const { content } of shuffled([...after, ...before], app.random)) {
    yield* drawCards(drawer, content, shuffled(cardOrdinals(content), app.random));
  }
}

/** The cards at the start of a deck, in order. */
export async function* firstCards(app: App, deckId: string, signal?: AbortSignal): Sample {
  const drawer = await drawerOf(app, deckId, signal);
  let seen = 0;
  for await (const notes of noteBatches(app.store.db, deckId, NOTES_PER_READ)) {
    for (const { content } of notes) {
      yield* drawCards(drawer, content, cardOrdinals(content));
      if (++seen === MAX_NOTES) return;
    }
  }
}

/** Whoever asks, the work counts against the deck's owner, who made its cards long. */
async function drawerOf(app: App, deckId: string, signal?: AbortSignal): Promise<CardDrawer> {
  return cardDrawer(app, { owner: (await deckById(app.store.db, deckId))?.owner_id ?? deckId, signal });
}

async function* drawCards(drawer: CardDrawer, content: NoteContent, ordinals: readonly number[]): Sample {
  for await (const ordinal of takingTurns(ordinals.slice(0, CARDS_PER_NOTE))) {
    yield { content, text: await drawer.text(content, ordinal) };
  }
}
