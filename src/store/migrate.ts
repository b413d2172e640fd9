import { sql } from 'kysely';
import { WordkeepError } from '../core/refusal.ts';
import { accounts } from './migrations/001-accounts.ts';
import { jobs } from './migrations/002-jobs.ts';
import { games } from './migrations/003-games.ts';
import { study } from './migrations/004-study.ts';
import { hangman } from './migrations/005-hangman.ts';
import { keeping } from './migrations/006-keeping.ts';
import { type Migration, schemaOf } from './schema.ts';
import type { Store } from './store.ts';

/** A database's format is the number of these that it has run. A released one never changes: add another. */
const MIGRATIONS: readonly Migration[] = [accounts, jobs, games, study, hangman, keeping];

/** Runs the missing migrations in one transaction, so that a failure leaves the database as it was. */
export function migrate(store: Store): Promise<void> {
  return store.write(async (tx) => {
    await tx.lock('migrate');
    await sql`create table if not exists migrations (number integer primary key)`.execute(tx.db);
    const format = (await tx.db.selectFrom('migrations').select('number').execute()).length;
    if (format > MIGRATIONS.length) {
      throw new WordkeepError(
        'data-from-newer-release',
        'This data was saved by a newer Wordkeep. Upgrade to open it.',
      );
    }
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < format) continue;
      await migration(schemaOf(tx));
      await tx.db
        .insertInto('migrations')
        .values({ number: index + 1 })
        .execute();
    }
  });
}
