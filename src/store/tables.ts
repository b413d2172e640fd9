import type { AccountTables } from './accounts/tables.ts';
import type { DeckTransferTables } from './deck-transfer/tables.ts';
import type { GameTables } from './games/tables.ts';
import type { HangmanTables } from './hangman/tables.ts';
import type { IdempotencyTables } from './idempotency/tables.ts';
import type { JobTables } from './jobs/tables.ts';
import type { KeepingTables } from './keeping/tables.ts';
import type { MailTables } from './mail/tables.ts';
import type { StudyTables } from './study/tables.ts';

/** Times are milliseconds since 1970, flags are 0 or 1, and structured values are JSON text. */
export interface Tables
  extends AccountTables,
    IdempotencyTables,
    JobTables,
    GameTables,
    StudyTables,
    DeckTransferTables,
    HangmanTables,
    KeepingTables,
    MailTables {
  migrations: { number: number };
}
