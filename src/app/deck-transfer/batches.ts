import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { ParsedNote } from '../../cards/parsed-deck.ts';

/**
 * Notes as a JSON array. A deck crosses between threads as such strings: they are copied in a moment, where
 * 100,000 objects would hold up the thread that answers requests, and each is small enough for one short commit.
 */
export type Batch<Item> = string & { readonly items?: Item };

const MAX_ROWS = 1000;
const MAX_CHARACTERS = 1_000_000;

/** `rowsPerNote` is what storing one costs, in inserted rows, besides its cards and reviews. */
export function toBatches<Item extends ParsedNote>(notes: Iterable<Item>, rowsPerNote = 1): Batch<Item>[] {
  const batches: Batch<Item>[] = [];
  let open: string[] = [];
  let [rows, characters] = [0, 0];
  for (const note of notes) {
    const json = JSON.stringify(note);
    open.push(json);
    characters += json.length;
    rows += rowsPerNote + cardOrdinals(note.content).length;
    for (const { reviews } of note.progress ?? []) rows += reviews.length;
    if (rows < MAX_ROWS && characters < MAX_CHARACTERS) continue;
    batches.push(`[${open.join()}]`);
    [open, rows, characters] = [[], 0, 0];
  }
  return open.length > 0 ? [...batches, `[${open.join()}]`] : batches;
}

export function fromBatch<Item>(batch: Batch<Item>): Item[] {
  return JSON.parse(batch);
}
