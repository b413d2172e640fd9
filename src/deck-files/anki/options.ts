import { z } from 'zod';
import type { Bury } from '../../cards/study-settings.ts';
import { bytesFields, numberField } from './protobuf.ts';

export type Select = <Row>(query: string) => Row[];

interface Burying {
  readonly new: boolean;
  readonly reviews: boolean;
}

/** Other programs than Anki write packages, and may leave any of this out. */
export interface CollectionOptions {
  readonly schedulerVersion?: number;
  readonly buryingByDeck: ReadonlyMap<number, Burying | undefined>;
}

/** Fields of `DeckConfig.Config`, in Anki's deck_config.proto. */
const [BURY_NEW, BURY_REVIEWS] = [27, 28];

const queueOptions = z.object({ bury: z.coerce.boolean().catch(false) }).catch({ bury: false });
const legacyPresets = z.record(z.string(), z.object({ new: queueOptions, rev: queueOptions })).catch({});
const legacyDecks = z.record(z.string(), z.object({ conf: z.coerce.number().catch(1) })).catch({});
const legacyConfig = z.object({ schedVer: z.number().optional() }).catch({});

export function hasColumn(select: Select, table: string, column: string): boolean {
  return select(`select 1 from pragma_table_info('${table}') where name = '${column}'`).length > 0;
}

export function readOptions(select: Select): CollectionOptions {
  return hasColumn(select, 'deck_config', 'config') ? readOptionTables(select) : readLegacyOptions(select);
}

function readLegacyOptions(select: Select): CollectionOptions {
  const json = (column: string): unknown => {
    if (!hasColumn(select, 'col', column)) return undefined;
    return JSON.parse(select<{ json: string }>(`select cast(${column} as text) as json from col`)[0]?.json || '{}');
  };
  const presets = legacyPresets.parse(json('dconf'));
  const decks = Object.entries(legacyDecks.parse(json('decks'))).map(([id, { conf }]) => {
    const preset = presets[conf] ?? presets[1];
    return [Number(id), preset && { new: preset.new.bury, reviews: preset.rev.bury }] as const;
  });
  return { schedulerVersion: legacyConfig.parse(json('conf')).schedVer, buryingByDeck: new Map(decks) };
}

function readOptionTables(select: Select): CollectionOptions {
  type Row = { id: number; message: Uint8Array };
  const presets = new Map(
    select<Row>('select id, config as message from deck_config').map(({ id, message }) => [
      id,
      { new: numberField(message, BURY_NEW) > 0, reviews: numberField(message, BURY_REVIEWS) > 0 },
    ]),
  );
  const decks = select<Row>('select id, kind as message from decks').map(({ id, message }) => {
    // Only a normal deck, as against a filtered one, names a preset.
    const [normal] = bytesFields(message, 1);
    return [id, presets.get(normal ? numberField(normal, 1) : 1) ?? presets.get(1)] as const;
  });
  const [scheduler] = select<{ version: number }>(
    "select cast(cast(val as text) as integer) as version from config where key = 'schedVer'",
  );
  return { schedulerVersion: scheduler?.version, buryingByDeck: new Map(decks) };
}

/** Several decks become one, which holds back only what all of them did. Nothing, where the package has no options. */
export function buryOf({ buryingByDeck }: CollectionOptions, deckIds: Iterable<number>): Bury | undefined {
  const decks = [...new Set(deckIds)].flatMap((id) => buryingByDeck.get(id) ?? []);
  if (decks.length === 0) return undefined;
  const reviews = decks.every((deck) => deck.reviews);
  if (decks.every((deck) => deck.new)) return reviews ? 'all' : 'new';
  return reviews ? 'reviews' : 'none';
}
