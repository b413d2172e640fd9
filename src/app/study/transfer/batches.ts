import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { cardOrdinals } from '../../../cards/card-ordinals.ts';
import type { Note } from '../../../cards/note.ts';
import type { ParsedNote } from '../../../cards/parsed-deck.ts';
import { withThreadKept } from '../../../node/thread-guard.ts';
import {
  type LeanContent,
  leanContent,
  type NoteTypes,
  typeHash,
  wholeContent,
} from '../../../store/study/note-types.ts';

/**
 * Notes as lines of JSON, deflated. A deck crosses between threads in this form: it is copied in a moment, where
 * 100,000 objects would hold up the thread that answers requests, and each batch is small enough for one short commit.
 * Notes repeat their keys, so a deflated deck takes a small part of the memory.
 */
export interface Batch<Item> {
  readonly lines: Uint8Array;
  /** Those that the lines name. Batches share the objects, so a type crosses once however many of them hold it. */
  readonly types: NoteTypes;
  /** Only carries the notes' type. */
  readonly items?: Item;
}

/** Of notes, cards and reviews together. */
const MAX_ROWS = 1000;
const MAX_CHARACTERS = 1_000_000;
const LINE_FEED = 10;

/** Gathers notes into batches as they come, so that none need be kept as an object. */
export class Batcher<Item extends ParsedNote> {
  readonly #batches: Batch<Item>[] = [];
  #lines: string[] = [];
  #types: NoteTypes = new Map();
  #rows = 0;
  #characters = 0;

  add(note: Item): void {
    const { content } = note;
    if (content.kind === 'template') this.#types.set(typeHash(content.type), content.type);
    const line = JSON.stringify({ ...note, content: leanContent(content) });
    this.#lines.push(line);
    this.#characters += line.length;
    this.#rows += 1 + cardOrdinals(note.content).length;
    for (const { reviews } of note.progress ?? []) this.#rows += reviews.length;
    if (this.#rows >= MAX_ROWS || this.#characters >= MAX_CHARACTERS) this.finish();
  }

  finish(): Batch<Item>[] {
    if (this.#lines.length > 0) this.#batches.push(packLines(this.#lines.join('\n'), this.#types));
    [this.#lines, this.#types, this.#rows, this.#characters] = [[], new Map(), 0, 0];
    return this.#batches;
  }
}

export function toBatches<Item extends ParsedNote>(notes: readonly Item[]): Batch<Item>[] {
  const batcher = new Batcher<Item>();
  for (const note of notes) batcher.add(note);
  return batcher.finish();
}

export function fromBatch<Item extends Note>(batch: Batch<Item>): Item[] {
  return parseLines<Lean<Item>>(linesOf(batch)).map((note) => wholeNote(note, batch.types));
}

/** A note as a line holds it. */
export type Lean<Item extends Note> = Omit<Item, 'content'> & { content: LeanContent };

export function wholeNote<Item extends Note>(note: Lean<Item>, types: NoteTypes): Item {
  return { ...note, content: wholeContent(note.content, types) } as Item;
}

export function packLines<Item>(lines: string, types: NoteTypes): Batch<Item> {
  // zlib gives a view of a larger buffer, all of which would cross between threads.
  return { lines: new Uint8Array(withThreadKept(() => deflateRawSync(lines, { level: 1 }))), types };
}

export function linesOf(batch: Batch<unknown>): string {
  return withThreadKept(() => inflateRawSync(batch.lines)).toString();
}

export function parseLines<Item>(lines: string): Item[] {
  return JSON.parse(`[${lines.replaceAll('\n', ',')}]`);
}

/** The notes of some batches in order, each with its index. Only one batch is unpacked at a time. */
export function* eachNote<Item extends Note>(batches: readonly Batch<Item>[]): Generator<[number, Item]> {
  let index = 0;
  for (const batch of batches) for (const note of fromBatch(batch)) yield [index++, note];
}

/** The notes of some batches, each parsed only when it is asked for. As bytes they stay out of the collector's way. */
export function indexBatches<Item extends Note>(
  batches: readonly Batch<Item>[],
): { length: number; at(index: number): Item } {
  const types: NoteTypes = new Map(batches.flatMap((batch) => [...batch.types]));
  const holders: Buffer[] = [];
  const starts: number[] = [];
  for (const batch of batches) {
    const bytes = withThreadKept(() => inflateRawSync(batch.lines));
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
    return wholeNote(JSON.parse(holders[index]?.toString('utf8', starts[index], end) ?? ''), types);
  };
  return { length: starts.length, at };
}
