import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { NoteContent } from '../../cards/note.ts';
import { shuffled } from '../../core/random.ts';
import { WordkeepError } from '../../core/refusal.ts';
import { foldCase } from '../../core/text.ts';
import { cardText } from '../../deck-files/render/card-text.ts';
import { isPlayable, MAX_CLUE_LENGTH, MAX_SECRET_LENGTH, type Puzzle, tidyText } from '../../hangman/puzzle.ts';
import { nextPosition, notesFrom } from '../../store/study/notes.ts';
import type { App } from '../app.ts';
import { takingTurns } from '../study/take-turns.ts';

/** A game looks at this many notes, from a random place in the deck, so that a large deck costs no more than a small. */
const WINDOW = 200;
/** And at this many cards of each, since a cloze note can have hundreds. */
const CARDS_PER_NOTE = 10;
/** The text of a side that is only media, such as `[flag.png]`, or that has TeX in it. */
const NOT_WORDS = /^\[.+\.\w{2,4}\]$|\\[a-z([]/i;

/** A card of the deck as a puzzle. `recent` has the secrets played, newest first: the one longest ago comes up next. */
export async function pickCard(app: App, deckId: string, recent: readonly string[] = []): Promise<Puzzle> {
  const { db } = app.store;
  const start = app.random(Math.max(1, await nextPosition(db, deckId)));
  const after = await notesFrom(db, deckId, start, WINDOW);
  const before = (await notesFrom(db, deckId, 0, WINDOW - after.length)).filter(({ position }) => position < start);

  let stalest: Puzzle | undefined;
  for (const { content } of shuffled([...after, ...before], app.random)) {
    const ordinals = shuffled(cardOrdinals(content), app.random).slice(0, CARDS_PER_NOTE);
    for await (const ordinal of takingTurns(ordinals)) {
      const puzzle = puzzleOf(content, ordinal);
      if (!puzzle) continue;
      if (!recent.includes(puzzle.secret)) return puzzle;
      if (!stalest || recent.indexOf(puzzle.secret) > recent.indexOf(stalest.secret)) stalest = puzzle;
    }
  }
  if (stalest) return stalest;
  const needs = `a question in words, and an answer of at most ${MAX_SECRET_LENGTH} characters with a letter in it`;
  throw new WordkeepError('no-card-to-guess', `Hangman found no card to play in this deck. A card needs ${needs}.`);
}

export function puzzleOf(content: NoteContent, ordinal: number): Puzzle | undefined {
  if (content.kind === 'word-check') return undefined;
  if (content.kind === 'anagram') {
    // The question is the word's own letters, so the meaning takes its place.
    const [first] = content.words;
    return (
      first && pair(first.meanings[0]?.replace(/ of [A-Z]+:/, ':') ?? `${content.letters.length} letters`, first.word)
    );
  }
  const { front, answers } = cardText(content, ordinal);
  const [question, answer] = [tidyText(front), tidyText(answers[0] ?? '')];
  // A term whose answer is a long explanation, or a number, is played the other way round.
  return isPlayable(answer) || content.kind === 'cloze' ? pair(question, answer) : pair(answer, question);
}

function pair(clue: string, secret: string): Puzzle | undefined {
  if (!isPlayable(secret) || NOT_WORDS.test(secret) || NOT_WORDS.test(clue)) return undefined;
  if (clue === '' || foldCase(clue) === foldCase(secret)) return undefined;
  const characters = [...clue];
  return {
    secret,
    clue: characters.length > MAX_CLUE_LENGTH ? `${characters.slice(0, MAX_CLUE_LENGTH).join('')}…` : clue,
  };
}
