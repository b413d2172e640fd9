import { expect } from 'vitest';
import { nextCard } from '../../src/app/study/next-card.ts';
import { moveNote, noteColumns } from '../../src/store/study/notes.ts';
import { testApp, testUser } from '../support/fixtures.ts';
import { basicNote, deckOf } from '../support/study.ts';

/** How many answers the first of these notes takes. The last is moved to `position`, if one is given. */
async function answersTaken(notes, position?: number) {
  const app = await testApp();
  const user = await testUser(app);
  const deck = await deckOf(app, user, notes);
  if (position) await app.store.write(({ db }) => moveNote(db, deck.notes.at(-1).id, deck.deckId, position));
  return (await nextCard(app, user)).card.text.answers.length;
}

const twins = (front: string, count = 2) => Array.from({ length: count }, (_, at) => basicNote(front, `A${at}`));
const cloze = (text: string) => ({ content: { kind: 'cloze', format: 'text', text }, tags: [] });

/** A twin's answer is taken at the limit, and not past it. */
const edge =
  (attempt: (size: number) => Promise<number>) =>
  async ({ max }) =>
    expect([await attempt(max), await attempt(max + 1)]).toEqual([2, 1]);

export const SAME_FRONT = {
  'The distance between their notes': edge((distance) => answersTaken(twins('bank'), distance)),
  'The length of the front': edge((length) => answersTaken(twins('a'.repeat(length)))),
  'Cards of those notes, compared': edge((cards) => {
    const gaps = Array.from({ length: cards - 1 }, (_, at) => `{{c${at + 1}::x}}`).join('');
    return answersTaken([basicNote('bank', 'a'), cloze(`bank ${gaps}`), basicNote('bank', 'b'.repeat(5000))]);
  }),

  async "Notes with the front's words, compared"({ max }) {
    expect(await answersTaken(twins('bank', max + 2))).toBe(1 + max);
  },

  "That distance times the other's size"({ max }) {
    const long = basicNote('bank', 'b', { extra: 'x'.repeat(5000) });
    const { content, tags, search_text } = noteColumns(long);
    const furthest = Math.floor(max / (content + tags + search_text).length);
    return edge((distance) => answersTaken([basicNote('bank', 'a'), long], distance))({ max: furthest });
  },
};
