import { expect, test } from 'vitest';
import { gamesTable } from '../../../test/support/games-table.ts';
import { resign } from './leaving.ts';

test('a user may have 200 unfinished games', async () => {
  const { app, ada, create } = await gamesTable();
  const another = () => create(ada, { kind: 'me' }, { kind: 'bot', level: 'casual' });
  const { id } = await another();
  await Promise.all(Array.from({ length: 199 }, another));
  await expect(another()).rejects.toMatchObject({ code: 'too-many-games' });
  await resign(app, ada, id);
  expect((await another()).status).toBe('playing');
});
