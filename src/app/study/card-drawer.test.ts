import { expect, test, vi } from 'vitest';
import { testServer } from '../../../test/support/fixtures.ts';
import { basicNote, deckOf, PNG } from '../../../test/support/study.ts';

const FILLER = ' word'.repeat(2000);
const type = (front) => ({ name: 'T', cloze: false, fieldNames: ['F'], templates: [{ name: 'C', front, back: 'A' }] });

test.each([
  ['a short note', basicNote('**dog**', 'perro'), false],
  ['a long note', basicNote(`**dog**${FILLER}`, 'perro'), true],
  [
    'a short template that repeats its field',
    {
      content: { kind: 'template', type: type('{{F}}'.repeat(99)), fields: ['dog '.repeat(99)], ordinals: [0] },
      tags: [],
    },
    true,
  ],
])("%s is drawn in its owner's turn only if that is heavy, on every route", async (_, note, isHeavy) => {
  const server = await testServer();
  const player = await server.guest();
  const { deckId } = await deckOf(server.app, player.user, [note]);
  const run = vi.spyOn(server.app.workers, 'run');
  for (const ask of [
    () => player.get(`/decks/${deckId}/notes`),
    () => player.post(`/decks/${deckId}/note-preview`, note),
    () => player.get(`/decks/${deckId}/round`),
    () => player.get(`/study/next?deckId=${deckId}`),
  ]) {
    run.mockClear();
    expect(JSON.stringify(await ask())).toMatch(/"front":"(<p>|<strong>)*dog/);
    expect(new Set(run.mock.calls.map(([, , { owner }]) => owner))).toEqual(new Set(isHeavy ? [player.user.id] : []));
  }
});

test("a long card keeps its deck's pictures", async () => {
  const player = await (await testServer()).guest();
  const deck = `/decks/${(await player.post('/decks', { name: 'Flags' })).id}`;
  const { name } = await player.post(`${deck}/media`, PNG);
  const [{ front }] = await player.post(`${deck}/note-preview`, basicNote(`![](${name})${FILLER}`, 'Peru'));
  expect((await player.send('GET', /src="\/api\/v1([^"]+)"/.exec(front)[1])).bytes).toEqual(PNG);
});
