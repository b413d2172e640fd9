import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { ParsedNote } from '../../cards/parsed-deck.ts';

/**
 * Notes as lines of JSON, deflated. A deck crosses between threads in this form: it is copied in a moment, where
 * 100,000 objects would hold up the thread that answers requests, and each batch is small enough for one short commit.
 * Notes repeat their keys and templates, so a deflated deck takes a small part of the memory.
 */
export type Batch<Item> = Uint8Array & { readonly items?: Item };

/** Of notes, cards and reviews together. */
const MAX_ROWS = 1000;
const MAX_CHARACTERS = 1_000_000;
const LINE_FEED = 10;

/** Gathers notes into batches as they come, so that none need be kept as an object. */
export class Batcher<Item extends ParsedNote> {
  readonly #batches: Batch<Item>[] = [];
  #lines: string[] = [];
  #rows = 0;
  #characters = 0;

  add(note: Item): void {
    const line = JSON.stringify(note);
    this.#lines.push(line);
    this.#characters += line.length;
    this.#rows += 1 + cardOrdinals(note.content).length;
    for (const { reviews } of note.progress ?? []) this.#rows += reviews.length;
    if (this.#rows >= MAX_ROWS || this.#characters >= MAX_CHARACTERS) this.finish();
  }

  finish(): Batch<Item>[] {
    if (this.#lines.length > 0) this.#batches.push(packLines(this.#lines.join('\n')));
    [this.#lines, this.#rows, this.#characters] = [[], 0, 0];
    return this.#batches;
  }
}

export function toBatches<Item extends ParsedNote>(notes: readonly Item[]): Batch<Item>[] {
  const batcher = new Batcher<Item>();
  for (const note of notes) batcher.add(note);
  return batcher.finish();
}

export function fromBatch<Item>(batch: Batch<Item>): Item[] {
  return parseLines(linesOf(batch));
}

export function packLines<Item>(lines: string): Batch<Item> {
  // zlib gives a view of a larger buffer, all of which would cross between threads.
  return new Uint8Array(deflateRawSync(lines, { level: 1 }));
}

export function linesOf(batch: Batch<unknown>): string {
  return inflateRawSync(batch).toString();
}

export function parseLines<Item>(lines: string): Item[] {
  return JSON.parse(`[${lines.replaceAll('\n', ',')}]`);
}

/** The notes of some batches in order, each with its index. Only one batch is unpacked at a time. */
export function* eachNote<Item>(batches: readonly Batch<Item>[]): Generator<[number, Item]> {
  let index = 0;
  for (const batch of batches) for (const note of fromBatch(batch)) yield [index++, note];
}

/** The notes of some batches, each parsed only when it is asked for. As bytes they stay out of the collector's way. */
export function indexBatches<Item>(batches: readonly Batch<Item>[]): { length: number; at(index: number): Item } {
  const holders: Buffer[] = [];
  const starts: number[] = [];
  for (const batch of batches) {
    const bytes = inflateRawSync(batch);
    let start = 0;
    do {
      holders.push(bytes);
      starts.push(start);
      start = bytes.indexOf(LINE_FEED, start) + 1;
    } while (start > 0);
  }
  const at = (index: number): Item => {
    // A batch's last line runs to its end, and the next line starts at 0.
    const end = starts[index + 1] || undefined;
    return JSON.parse(holders[index]?.toString('utf8', starts[index], end) ?? '');
  };
  return { length: starts.length, at };
}
