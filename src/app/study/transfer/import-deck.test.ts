import { describe, expect, test } from 'vitest';
import { CLOZE, makeAnkiPackage, type PackageNote } from '../../../../test/support/anki-package.ts';
import { PNG, sidesOf } from '../../../../test/support/deck-files.ts';
import { testApp, testClock, testUser } from '../../../../test/support/fixtures.ts';
import { readDeckSync } from '../../../deck-files/read-deck.ts';
import type { Store } from '../../../store/store.ts';
import { listDecks } from '../decks.ts';
import { deleteDeck } from '../delete-deck.ts';
import { exportDeck } from './export-deck.ts';
import { importDeck } from './import-deck.ts';
import { HOLD_MS } from './running-import.ts';
import { settleImportJob } from './settle-import.ts';

const OTHER_PNG = Buffer.concat([PNG, Buffer.of(0)]);
const studied = {
  type: 2,
  due: 30,
  ivl: 9,
  reviews: [
    { id: 1_700_000_000_000, ease: 3 },
    { id: 1_700_500_000_000, ease: 4 },
  ],
};
const original: PackageNote[] = [
  { fields: ['dog <img src="a.png">', 'Hunt'], cards: [studied] },
  { fields: ['cat', 'Katze'], cards: [{ queue: -1 }] },
];
const first = makeAnkiPackage(original, { media: { 'a.png': PNG } });
const second = makeAnkiPackage(
  [{ fields: ['dog <img src="a.png">', 'Hund'] }, { fields: ['owl', 'Eule'], guid: 'new' }],
  { media: { 'a.png': OTHER_PNG } },
);

async function setUp() {
  const clock = testClock();
  const app = await testApp({ now: clock.now, log: { info() {}, warn() {}, error() {} } });
  const user = await testUser(app);
  const bring = (bytes: Uint8Array, name?: string) => importDeck(app, user, { bytes, name });
  const contents = async (deckId: string | null) =>
    readDeckSync((await exportDeck(app, user, { deckId: deckId!, format: 'archive' })).content);
  const rowsIn = async (table: 'notes' | 'decks' | 'deck_imports' | 'import_changes' | 'deck_media') =>
    (await app.store.db.selectFrom(table).selectAll().execute()).length;
  /** The app as a process that dies after this many commits. */
  const dyingAfter = (commits: number) => {
    let left = commits;
    const write: Store['write'] = (action) =>
      left-- > 0 ? app.store.write(action) : Promise.reject(new Error('Killed'));
    return { ...app, store: Object.assign(Object.create(app.store), { write }) };
  };
  return { app, user, clock, bring, contents, rowsIn, dyingAfter };
}

test('a package keeps its progress and media, and its archive imports again whole', async () => {
  const { app, user, bring, contents } = await setUp();
  const { deckId, ...report } = await bring(first);
  expect(report).toMatchObject({ name: 'Sample', added: 2, mediaFiles: 1, warnings: [] });
  const deck = await contents(deckId);
  expect(deck.notes.map(({ progress }) => progress)).toMatchObject([
    [{ phase: 'review', due: (1_700_000_000 + 30 * 86_400) * 1000, reviews: [{ grade: 3 }, { grade: 4 }] }],
    [{ phase: 'new', suspended: true }],
  ]);
  const copy = await bring((await exportDeck(app, user, { deckId: deckId!, format: 'archive' })).content, 'Copy');
  expect(await contents(copy.deckId)).toEqual({ ...deck, name: 'Copy' });
});

test('importing again updates cards and media, keeps progress and deletes nothing', async () => {
  const { bring, contents, rowsIn } = await setUp();
  const { deckId } = await bring(first);
  const before = await contents(deckId);
  expect(await bring(first)).toMatchObject({ deckId, added: 0, updated: 0, unchanged: 2 });
  expect(await bring(second)).toMatchObject({ deckId, added: 1, updated: 1 });
  const after = await contents(deckId);
  expect(sidesOf(after)).toEqual([
    ['dog', 'Hund'],
    ['cat', 'Katze'],
    ['owl', 'Eule'],
  ]);
  expect(after.notes[0]?.progress).toEqual(before.notes[0]?.progress);
  expect(after.media.map(({ name, bytes }) => [name, bytes.length])).toEqual([['a.png', OTHER_PNG.length]]);
  expect(await rowsIn('deck_imports')).toBe(0);
});

test('a cloze that is gone has its card suspended, and a new one gains a card', async () => {
  const { app, bring } = await setUp();
  await bring(makeAnkiPackage([{ type: CLOZE, fields: ['{{c1::a}} {{c2::b}} c', ''], cards: [{}, studied] }]));
  const report = await bring(
    makeAnkiPackage([{ type: CLOZE, fields: ['{{c1::a}} b {{c3::c}}', ''], cards: [{}, { ord: 2 }] }]),
  );
  expect(report).toMatchObject({ added: 1, updated: 1, warnings: [expect.stringContaining('Suspended 1 card')] });
  const cards = await app.store.db
    .selectFrom('cards')
    .select(['suspended', 'review_count'])
    .orderBy('ordinal')
    .execute();
  expect(cards.map(Object.values)).toEqual([
    [0, 0],
    [1, 2],
    [0, 0],
  ]);
});

describe('all or nothing', () => {
  const long = Buffer.from(Array.from({ length: 1200 }, (_, n) => `q${n}\ta${n}`).join('\n'));

  test('an import that is stopped leaves nothing', async () => {
    const { app, user, rowsIn } = await setUp();
    const stop = new AbortController();
    const onProgress = (fraction: number) => fraction > 0.5 && stop.abort();
    await expect(importDeck(app, user, { bytes: long }, { signal: stop.signal, onProgress })).rejects.toMatchObject({
      code: 'import-stopped',
    });
    expect([await rowsIn('notes'), await rowsIn('decks')]).toEqual([0, 0]);
  });

  test('a new deck stays hidden after a crash, and the next import clears it away', async () => {
    const { app, user, clock, bring, rowsIn, dyingAfter } = await setUp();
    await expect(importDeck(dyingAfter(2), user, { bytes: long })).rejects.toThrow('Killed');
    expect(await rowsIn('notes')).toBeGreaterThan(0);
    expect(await listDecks(app, user)).toEqual([]);
    clock.advance(HOLD_MS + 1);
    await bring(first);
    expect([await rowsIn('notes'), await rowsIn('decks')]).toEqual([2, 1]);
  });

  // The commits are: begin, new notes, staged changes, media, publish, then each staged change.
  test.each([1, 2, 3, 4, 5, 6, 7])(
    'a re-import that dies after %i commits ends wholly undone or done',
    async (commits) => {
      const { app, user, clock, bring, contents, rowsIn, dyingAfter } = await setUp();
      const { deckId } = await bring(first);
      const before = await contents(deckId);
      const isPublished = await importDeck(dyingAfter(commits), user, { bytes: second }).then(
        () => true,
        () => false,
      );
      expect(isPublished).toBe(commits >= 5);
      if (!isPublished) expect(await contents(deckId)).toEqual(before);
      await expect(bring(second)).rejects.toMatchObject({ code: 'import-conflict' });

      clock.advance(HOLD_MS + 1);
      const { id } = await app.store.db.selectFrom('deck_imports').select('id').executeTakeFirstOrThrow();
      await settleImportJob.run(app, { importId: id });
      const after = await contents(deckId);
      expect(sidesOf(after)).toEqual(
        isPublished
          ? [
              ['dog', 'Hund'],
              ['cat', 'Katze'],
              ['owl', 'Eule'],
            ]
          : sidesOf(before),
      );
      expect(after.media[0]?.bytes.length).toBe((isPublished ? OTHER_PNG : PNG).length);
      expect([await rowsIn('deck_imports'), await rowsIn('import_changes'), await rowsIn('deck_media')]).toEqual([
        0, 0, 1,
      ]);
    },
  );

  test('deleting the deck stops an import into it', async () => {
    const { app, user, bring, rowsIn } = await setUp();
    const { deckId } = await bring(first);
    let deleting: Promise<void> | undefined;
    const onProgress = (fraction: number) => {
      if (fraction > 0) deleting ??= deleteDeck(app, user, { deckId: deckId! });
    };
    await expect(importDeck(app, user, { bytes: long, deckId: deckId! }, { onProgress })).rejects.toMatchObject({
      code: 'import-conflict',
    });
    await deleting;
    expect([await rowsIn('notes'), await rowsIn('decks')]).toEqual([0, 0]);
  });
});

test.each(['csv', 'anki', 'markdown'] as const)(
  'a cloze with hints and extra text is not doubled by its %s export',
  async (format) => {
    const { app, user, bring } = await setUp();
    const file =
      '#separator:tab\n#notetype column:1\nCloze\t{{c1::Paris::city}} is in {{c2::France::country}}\tOn the Seine\n';
    const { deckId } = await bring(Buffer.from(file), 'Cities');
    const { content: bytes } = await exportDeck(app, user, { deckId: deckId!, format });
    expect(await bring(bytes, 'Cities')).toMatchObject({ deckId, added: 0 });
  },
);
