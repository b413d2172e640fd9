import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { testApp } from '../../../test/support/fixtures.ts';
import { lexiconFromText, loadLexicon } from '../../node/load-lexicon.ts';
import { wordListRow } from '../../store/word-lists/word-lists.ts';
import { addWordList, chooseWordList, lexiconFor } from './word-lists.ts';

test('the shipped list is stored with the first game, so that a later release can go on with it', async () => {
  const app = await testApp();
  const row = await wordListRow(app.store.db, await chooseWordList(app));
  expect(lexiconFromText(row!.name, gunzipSync(row!.gzipped_words).toString()).hash).toBe(loadLexicon().hash);
});

test('a list comes back with the definitions that it was last added with', async () => {
  const app = await testApp();
  const defined = lexiconFromText('Club', 'zzyzx a place in the desert\nqoh');
  await addWordList(app, lexiconFromText('Bare', 'zzyzx\nqoh'));
  await addWordList(app, defined);
  const stored = await lexiconFor(app, app.store.db, defined.hash);
  expect([stored.name, stored.definitions('zzyzx')]).toEqual(['Club', ['a place in the desert']]);
});
