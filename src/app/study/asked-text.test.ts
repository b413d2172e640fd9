import { expect, test } from 'vitest';
import { REVERSED } from '../../../test/support/anki-package.ts';
import { testApp, testUser } from '../../../test/support/fixtures.ts';
import { basicNote, deckOf, numberedNotes } from '../../../test/support/study.ts';
import type { Note } from '../../cards/note.ts';
import { nextCard } from './next-card.ts';
import { findNotes } from './notes.ts';
import { dealRound } from './round.ts';

const cloze = (text: string): Note => ({ content: { kind: 'cloze', format: 'text', text }, tags: [] });
const type = { ...REVERSED, templates: [{ name: 'Card', front: 'Translate: {{Front}}', back: '{{Back}}' }] };
const templated = (...fields: string[]): Note => ({
  content: { kind: 'template', type, fields, ordinals: [0] },
  tags: [],
});

async function learner(notes: Note[]) {
  const app = await testApp();
  const user = await testUser(app);
  return { app, user, ...(await deckOf(app, user, notes)) };
}

test.each([
  ['the same front', basicNote('bank', 'a'), basicNote('bank ', 'b', { format: 'text' }), ['a', 'b']],
  ['a reverse side', basicNote('bank', 'a'), basicNote('b', 'bank', { reversed: true }), ['a', 'b']],
  ['the same gap', cloze('{{c1::a}} is a vowel'), cloze('{{c1::b}} is a vowel'), ['a', 'b']],
  ['one template', templated('銀行', 'a'), templated('銀行', 'b'), ['a', 'b']],
  ['a long word', basicNote('Geschwindigkeit', 'a'), basicNote('Geschwindigkeit', 'b'), ['a', 'b']],
  ['a sign', basicNote('♭', 'a'), basicNote('♭', 'b'), ['a', 'b']],
  ['a back that is never asked', basicNote('bank', 'a'), basicNote('b', 'bank'), ['a']],
  ['another case', basicNote('Polish', 'a'), basicNote('polish', 'b'), ['a']],
  ['another picture', basicNote('Who? ![](1.png)', 'a'), basicNote('Who? ![](2.png)', 'b'), ['a']],
  ['another word in bold', basicNote('**I** run', 'a'), basicNote('I **run**', 'b'), ['a']],
])('the answers to a card beside one with %s', async (_, first, second, answers) => {
  const { app, user, deckId } = await learner([first, second]);
  expect((await nextCard(app, user)).card?.text.answers).toEqual(answers);
  expect((await dealRound(app, user, { deckId, size: 1, shuffle: false }))[0]?.text.answers).toEqual(answers);
});

test('a twin is found far off, among many notes with its word, and its answer is no wrong choice', async () => {
  const [near, alike] = [basicNote('shore', 'orilla'), numberedNotes(60, { back: 'banker' })];
  const { app, user } = await learner([
    basicNote('bank', 'banco'),
    near,
    ...alike,
    basicNote('bank', 'orilla', { extra: 'of a river' }),
  ]);
  const { card } = await nextCard(app, user, { choices: true });
  expect(card?.text.answers).toEqual(['banco', 'orilla']);
  expect(card?.choices.toSorted()).toEqual(['banco', 'banker']);
});

test.each([
  ['izm', 'İzmir'],
  ['κοσ', 'κόσμος κοσμάς'],
  ['STRASSE', 'Straße'],
])('a search for %s finds %s', async (search, front) => {
  const { app, user, deckId } = await learner([basicNote(front, 'x')]);
  expect((await findNotes(app, user, { deckId, search, offset: 0, limit: 1 })).total).toBe(1);
});
