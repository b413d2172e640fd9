import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import type { NoteType } from '../../cards/note.ts';
import { refusalOf } from '../../core/refusal.ts';
import { openSqlite, type SqliteDatabase } from '../../node/open-sqlite.ts';
import { keepThread } from '../../node/thread-guard.ts';
import { checkCardCount } from '../limits.ts';
import { damaged } from '../reading.ts';
import { type CollectionOptions, hasColumn, readOptions, type Select } from './options.ts';
import { numberField, textField } from './protobuf.ts';

export interface AnkiNote {
  readonly id: number;
  readonly guid: string;
  readonly mid: number;
  readonly tags: string;
  readonly flds: string;
}

export interface AnkiCard {
  readonly id: number;
  readonly nid: number;
  readonly did: number;
  readonly ord: number;
  readonly type: number;
  readonly queue: number;
  readonly due: number;
  readonly ivl: number;
  readonly factor: number;
  readonly lapses: number;
  readonly data: string;
}

export interface AnkiReview {
  readonly id: number;
  readonly cid: number;
  readonly ease: number;
  /** Days, or seconds when negative. */
  readonly ivl: number;
  readonly factor: number;
  readonly time: number;
  readonly type: number;
}

/** The tables of an Anki collection, with Anki's own column names. */
export interface Collection extends CollectionOptions {
  /** Seconds since the epoch at the start of day 0. */
  readonly created: number;
  readonly noteTypes: ReadonlyMap<number, NoteType>;
  readonly deckNames: ReadonlyMap<number, string>;
  readonly notes: readonly AnkiNote[];
  readonly cards: readonly AnkiCard[];
  readonly reviews: readonly AnkiReview[];
}

const named = z.object({ name: z.string() });
const legacyDecks = z.record(z.string(), named);
const legacyNoteTypes = z.record(
  z.string(),
  named.extend({
    type: z.number().optional(),
    flds: z.array(named),
    tmpls: z.array(named.extend({ qfmt: z.string(), afmt: z.string() })),
  }),
);

/** Reads the SQLite database inside a package, through a copy in a private temporary folder. */
export function readCollection(bytes: Uint8Array): Collection {
  const release = keepThread();
  try {
    return readCopy(bytes);
  } finally {
    release();
  }
}

function readCopy(bytes: Uint8Array): Collection {
  const folder = mkdtempSync(join(tmpdir(), 'wordkeep-package-'));
  let database: SqliteDatabase | undefined;
  try {
    const path = join(folder, 'collection');
    writeFileSync(path, withKnownCollation(bytes));
    try {
      database = openSqlite(path);
      return readTables(database);
    } catch (error) {
      throw damaged(refusalOf('deck-damaged/collection'), error);
    }
  } finally {
    database?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Newer collections sort names with a collation that only Anki has. The swap keeps the schema's length. */
function withKnownCollation(bytes: Uint8Array): Buffer {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const [unknown, known] = ['COLLATE unicase', 'COLLATE  nocase'];
  for (let at = file.indexOf(unknown); at >= 0; at = file.indexOf(unknown, at + 1)) file.write(known, at);
  return file;
}

function readTables(database: SqliteDatabase): Collection {
  const select = <Row>(query: string): Row[] => database.prepare(query).all() as Row[];
  // A view or a computed column in a table's place could make a query run for ever.
  const computed = "type = 'view' or sql like '%virtual%' or sql like '% as (%' or sql like '% as(%'";
  if (select(`select 1 from sqlite_master where type != 'trigger' and (${computed})`).length > 0)
    throw new TypeError('Not plain tables');
  checkCardCount(select<{ count: number }>('select count(*) as count from cards')[0]?.count ?? 0);
  const [col] = select<{ crt: number; models: string; decks: string }>(
    `select ${whole('crt')} as crt, models, decks from col`,
  );
  if (!col) throw new TypeError('No collection');
  const hasTypeTables = select("select 1 from sqlite_master where name = 'notetypes'").length > 0;
  // A card in a filtered deck keeps its own deck and due date in `odid` and `odue`.
  const home = `'did', ${whole('iif(odid, odid, did)')}, 'due', ${whole('iif(odid and odue, odue, due)')}`;
  const optional = (table: string, column: string): string =>
    `'${column}', ${hasColumn(select, table, column) ? whole(column) : 0}`;
  return {
    created: col.crt,
    ...(hasTypeTables ? readTypeTables(select) : readLegacyTypes(col.models, col.decks)),
    ...readOptions(select),
    notes: readRows(database, 'notes', [members('id mid', whole), members('guid tags flds', text)]),
    cards: readRows(database, 'cards', [
      members('id nid ord type queue ivl lapses', whole),
      optional('cards', 'factor'),
      members('data', text),
      home,
    ]),
    reviews: readRows(database, 'revlog', [members('id cid ease factor time type', whole), optional('revlog', 'ivl')]),
  };
}

// SQLite lets a column hold any type, and other programs than Anki write packages.
function whole(value: string): string {
  return `cast(ifnull(${value}, 0) as integer)`;
}

function text(value: string): string {
  return `cast(ifnull(${value}, '') as text)`;
}

function members(names: string, cast: (name: string) => string): string {
  return names
    .split(' ')
    .map((name) => `'${name}', ${cast(name)}`)
    .join();
}

/** A table's rows, by id. They come as JSON, since the driver's own rows take several times the time and memory. */
function readRows<Row extends { id: number }>(database: SqliteDatabase, table: string, columns: string[]): Row[] {
  const some = `select rowid as place, * from ${table} where rowid > ? order by rowid limit 500`;
  const page = database.prepare(
    `select json_group_array(json_object(${columns.join()})) as json, max(place) as last from (${some})`,
  );
  page.setReadBigInts(true);
  const rows: Row[] = [];
  for (let after: bigint | null = -(2n ** 63n); after !== null; ) {
    const { json, last } = page.get(after) as { json: string; last: bigint | null };
    rows.push(...JSON.parse(json));
    after = last;
  }
  return rows.sort((a, b) => a.id - b.id);
}

type Types = Pick<Collection, 'noteTypes' | 'deckNames'>;

function readLegacyTypes(models: string, decks: string): Types {
  const types = Object.entries(legacyNoteTypes.parse(JSON.parse(models))).map(([id, model]): [number, NoteType] => [
    Number(id),
    {
      name: model.name,
      cloze: model.type === 1,
      fieldNames: model.flds.map(({ name }) => name),
      templates: model.tmpls.map(({ name, qfmt, afmt }) => ({ name, front: qfmt, back: afmt })),
    },
  ]);
  const names = Object.entries(legacyDecks.parse(JSON.parse(decks)));
  return { noteTypes: new Map(types), deckNames: new Map(names.map(([id, { name }]) => [Number(id), name])) };
}

function readTypeTables(select: Select): Types {
  type Part = { id: number; name: string; config: Uint8Array };
  const parts = (table: string, id: number): Part[] =>
    select(`select cast(name as text) as name, config from ${table} where ntid = ${Number(id)} order by ord`);
  const types = select<Part>('select id, cast(name as text) as name, config from notetypes').map(
    ({ id, name, config }): [number, NoteType] => [
      id,
      {
        name,
        cloze: numberField(config, 1) === 1,
        fieldNames: parts('fields', id).map((field) => field.name),
        templates: parts('templates', id).map((template) => ({
          name: template.name,
          front: textField(template.config, 1),
          back: textField(template.config, 2),
        })),
      },
    ],
  );
  const decks = select<Part>('select id, name from decks');
  return {
    noteTypes: new Map(types),
    deckNames: new Map(decks.map(({ id, name }) => [id, name.replaceAll('\x1f', '::')])),
  };
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
