import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { openSqlite } from '../../src/node/open-sqlite.ts';
import { makeAnkiPackage } from '../../test/support/anki-package.ts';
import { openUpload } from '../../test/support/open-upload.ts';
import { basicNote } from '../../test/support/study.ts';
import { count, download, type Scenario, secondsFor, wordList } from './scene.ts';

const MB = 2 ** 20;
const BACKUP_WAIT_MS = 60_000;
const PURGE_WAIT_MS = 15_000;

export const quotes: Scenario = {
  what: '370 notes of 250,000 quotation marks, then the daily backup',
  async prepare({ hog, server, app }) {
    const { id } = await hog.post('/decks', { name: 'Quotes' });
    const note = basicNote('"'.repeat(100_000), '"'.repeat(100_000), { format: 'text', extra: '"'.repeat(50_000) });
    return async () => {
      for (let stored = 0; stored < 370; stored++) await hog.post(`/decks/${id}/notes`, note);
      server.signal('SIGUSR2');
      const bytes = await backupSize(join(app.dataFolder, 'backups'));
      return `a backup of ${count(bytes / 1024)} kB`;
    };
  },
};

async function backupSize(folder: string): Promise<number> {
  for (const end = performance.now() + BACKUP_WAIT_MS; performance.now() < end; await sleep(100)) {
    const file = existsSync(folder) && readdirSync(folder).find((name) => name.endsWith('.wordkeep'));
    if (file) return statSync(join(folder, file)).size;
  }
  throw new Error('No backup was made.');
}

export const markup: Scenario = {
  what: 'A cloze of 9,900 formulas, and 100 kB of `![`: previewed, added and studied',
  async prepare({ hog }) {
    const cloze = { content: { kind: 'cloze', format: 'markdown', text: `{{c1::$\{}}`.repeat(9900) } };
    return async () => {
      const statuses = [];
      for (const [index, note] of [cloze, basicNote('!['.repeat(50_000), 'back')].entries()) {
        const { id } = await hog.post('/decks', { name: `Markup ${index}` });
        await hog.send('POST', `/decks/${id}/note-preview`, note);
        statuses.push((await hog.send('POST', `/decks/${id}/notes`, note)).status);
        await download(hog, `/study/next?deckId=${id}`);
      }
      return `adding them answers ${statuses.join(' and ')}`;
    };
  },
};

export const previews: Scenario = {
  what: 'Previews 20 notes of 999 gaps twice, and hangs up',
  async prepare({ hog }) {
    const gaps = Array.from({ length: 999 }, (_, n) => `{{c${n + 1}::${'a word '.repeat(10)}}}`).join(' ');
    const file = Buffer.from(Array.from({ length: 20 }, (_, n) => `${n} ${gaps}\textra`).join('\n'));
    return async () => {
      const uploads = [1, 2].map(() => openUpload(hog, file.length).body.end(file));
      await sleep(1500);
      for (const upload of uploads) upload.destroy();
      const next = await secondsFor(() => hog.post('/imports/preview', wordList(10)));
      await sleep(1000);
      return `their own next preview takes ${next}`;
    };
  },
};

export const chunked: Scenario = {
  what: 'A chunked upload that sends two bytes and waits',
  async prepare({ hog, guest }) {
    const [other, file] = [await guest(), wordList(20_000)];
    return async () => {
      const { body } = openUpload(hog);
      body.write('a,');
      await sleep(500);
      const { added } = await other.post('/imports', file).finally(() => body.destroy());
      return `another's import of ${(file.length / MB).toFixed(1)} MB adds ${count(added)} cards`;
    };
  },
};

export const sixExports: Scenario = {
  what: 'Six exports of 20,000 cards at once, on PostgreSQL',
  needsPostgres: true,
  async prepare({ hog }) {
    const { deckId } = await hog.post('/imports', wordList(20_000));
    return async () => {
      const exportDeck = (): Promise<number> => download(hog, `/decks/${deckId}/export?format=archive`);
      const sizes = await Promise.all(Array.from({ length: 6 }, exportDeck));
      return `${sizes.length} files of ${count(sizes[0]! / 1024)} kB`;
    };
  },
};

export const template: Scenario = {
  what: 'A package of 1,000 notes that share a 90 kB template',
  async prepare({ hog, app }) {
    const templates = [{ name: 'Card', front: `{{Front}}${'<b>x</b> '.repeat(10_000)}`, back: '{{Back}}' }];
    const type = { name: 'Large', cloze: false, fieldNames: ['Front', 'Back'], templates };
    const file = makeAnkiPackage(Array.from({ length: 1000 }, (_, n) => ({ type, fields: [`Q${n}`, `A${n}`] })));
    const size = async (): Promise<number> => {
      const pages = sql<{
        bytes: number;
      }>`select page_count * page_size as bytes from pragma_page_count, pragma_page_size`;
      return (await pages.execute(app.store.db)).rows[0]!.bytes;
    };
    return async () => {
      const before = await size();
      const { added, deckId } = await hog.post('/imports', file);
      await download(hog, `/decks/${deckId}/notes`);
      return `${count(added)} cards; the database grows by ${(((await size()) - before) / MB).toFixed(1)} MB`;
    };
  },
};

export const account: Scenario = {
  what: 'Opens the progress of 500,000 reviews, then deletes the account',
  async prepare({ hog, app }) {
    const { deckId } = await hog.post('/imports', wordList(5000));
    const today = Math.floor(app.now() / 86_400_000);
    await app.store.write(({ db }) =>
      sql`
        with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 100)
        insert into reviews (card_id, number, deck_id, at, day, grade, phase, elapsed_days, duration_ms)
        select id, n, deck_id, (${today} - 303 + 3 * n) * 86400000, ${today} - 303 + 3 * n, 3, 'review', 3, 4000
        from cards, numbers where deck_id = ${deckId}`.execute(db),
    );
    await app.store.write(({ db }) => db.updateTable('cards').set({ review_count: 100 }).execute());
    // Otherwise the server's next commit would copy all of this out of the log, which no request can cause.
    const file = openSqlite(join(app.dataFolder, 'wordkeep.db'), { timeout: 5000 });
    file.exec('pragma wal_checkpoint(truncate)');
    file.close();
    const hasReviews = () => app.store.db.selectFrom('reviews').select('at').limit(1).executeTakeFirst();
    return async () => {
      const { days } = await hog.get('/study/progress');
      const reviews = days.reduce((sum: number, day: { reviews: number }) => sum + day.reviews, 0);
      await hog.delete('/me');
      const start = performance.now();
      while ((await hasReviews()) && performance.now() < start + PURGE_WAIT_MS) await sleep(100);
      const fate = (await hasReviews()) ? 'still being cleared away after' : 'gone in';
      return `${count(reviews)} reviews shown, and ${fate} ${count((performance.now() - start) / 1000)} s`;
    };
  },
};

export const browse: Scenario = {
  what: 'Lists, searches and plays 200 notes of 180 kB, and downloads their data',
  async prepare({ hog }) {
    const side = (n: number): string => `${n} ${'a few words to read '.repeat(4500)}`;
    const file = makeAnkiPackage(Array.from({ length: 200 }, (_, n) => ({ fields: [`Q${side(n)}`, `A${side(n)}`] })));
    const { deckId } = await hog.post('/imports', file);
    const deck = `/decks/${deckId}`;
    const search = Array.from({ length: 40 }, (_, n) => `a${n}`).join('+');
    const paths = [
      `${deck}/notes?limit=200`,
      `${deck}/notes?search=${search}`,
      `${deck}/notes?search=a+few+words+to+ready`,
      `${deck}/tags`,
      `${deck}/round?size=50`,
      `/study/next?deckId=${deckId}&choices=true`,
      `${deck}/export?format=csv`,
      '/me/export',
    ];
    return async () => {
      let bytes = 0;
      for (const path of paths) bytes += await download(hog, path);
      return `${count(bytes / MB)} MB in ${paths.length} replies`;
    };
  },
};
