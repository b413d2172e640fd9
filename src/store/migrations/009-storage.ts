import type { Schema } from '../schema.ts';

/**
 * What a row adds to its deck's size: its text, and a round figure for its keys and indexes. `@` stands for the row.
 * A card answers for its reviews, which spares each of them a trigger.
 */
const WEIGHTS = {
  notes: {
    columns: 'content, tags, search_text, guid',
    bytes: `300 + octet_length(@content) + octet_length(@tags) + octet_length(@search_text)
      + 2 * coalesce(octet_length(@guid), 0)`,
  },
  cards: { columns: 'review_count', bytes: '300 + 200 * @review_count' },
  copied_notes: { columns: 'note_id', bytes: '300' },
  deck_media: {
    columns: 'name, hash',
    bytes: '300 + 2 * octet_length(@name) + (select octet_length(bytes) from media where media.hash = @hash)',
  },
  note_types: { columns: 'definition', bytes: '200 + octet_length(@definition)' },
};

export async function storage(schema: Schema): Promise<void> {
  await schema.addColumn('users', 'deleted_at bigint');

  await schema.createTable(
    'note_types',
    `deck_id text not null references decks (id) on delete cascade,
     hash text not null,
     definition text not null,
     primary key (deck_id, hash)`,
  );
  await schema.addColumn('notes', 'type_hash text');
  await schema.run('create index notes_by_type on notes (deck_id, type_hash) where type_hash is not null');

  // It comes after the tables that it weighs, so a restore fills those while their triggers find nothing to add to.
  await schema.createTable(
    'deck_sizes',
    `deck_id text primary key references decks (id) on delete cascade,
     bytes bigint not null`,
  );
  await schema.run('insert into deck_sizes (deck_id, bytes) select id, 0 from decks');
  for (const [table, { columns, bytes }] of Object.entries(WEIGHTS)) {
    const weigh = (row: string): string => `(${bytes.replaceAll('@', `${row}.`)})`;
    await schema.run(
      `update deck_sizes set bytes = bytes + added.total
       from (select deck_id, sum${weigh(table)} as total from ${table} group by deck_id) as added
       where added.deck_id = deck_sizes.deck_id`,
    );
    const triggers = schema.dialect === 'sqlite' ? rowTriggers(table, weigh, columns) : statementTriggers(table, weigh);
    for (const statement of triggers) await schema.run(statement);
  }
}

const EVENTS = { insert: ['new'], update: ['old', 'new'], delete: ['old'] } as const;
const SIGNS = { new: '+', old: '-' };

function rowTriggers(table: string, weigh: (row: string) => string, columns: string): string[] {
  return Object.entries(EVENTS).map(([event, rows]) => {
    const updates = rows.map(
      (row) => `update deck_sizes set bytes = bytes ${SIGNS[row]} ${weigh(row)} where deck_id = ${row}.deck_id;`,
    );
    const when = event === 'update' ? `update of deck_id, ${columns}` : event;
    return `create trigger weigh_${table}_${event} after ${when} on ${table} begin ${updates.join(' ')} end`;
  });
}

/** PostgreSQL keeps each version of a row until the commit, so a deck's size changes once a statement. */
function statementTriggers(table: string, weigh: (row: string) => string): string[] {
  return Object.entries(EVENTS).flatMap(([event, rows]) => {
    const name = `weigh_${table}_${event}`;
    const changes = rows.map((row) => `select deck_id, ${SIGNS[row]}${weigh(`${row}_rows`)} as part from ${row}_rows`);
    return [
      `create or replace function ${name}() returns trigger language plpgsql as $$ begin
         update deck_sizes set bytes = bytes + changed.total
         from (select deck_id, sum(part) as total from (${changes.join(' union all ')}) as parts group by deck_id) as changed
         where changed.deck_id = deck_sizes.deck_id and changed.total <> 0;
         return null;
       end $$`,
      `create trigger ${name} after ${event} on ${table}
       referencing ${rows.map((row) => `${row} table as ${row}_rows`).join(' ')}
       for each statement execute function ${name}()`,
    ];
  });
}
