import { z } from 'zod';
import type { NoteContent, NoteType } from '../cards/note.ts';
import { noteContentSchema } from './note-schema.ts';

/** Up to this many characters of repeats, each note spells its type out, so that every release can read the archive. */
const MAX_REPEATED = 128 * 2 ** 20;

const numberedSchema = z.looseObject({ type: z.int() });

/** Numbers an archive's note types from 0, in the order in which each is first spelled out. */
export class TypeNumbers {
  readonly #types: NoteType[] = [];
  readonly #byText = new Map<string, number>();
  readonly #known = new WeakMap<NoteType, { number: number; length: number }>();
  #repeated = 0;

  /** Whether any content has been written with a number. */
  get areUsed(): boolean {
    return this.#repeated > MAX_REPEATED;
  }

  write(content: NoteContent): object {
    if (content.kind !== 'template') return content;
    const count = this.#types.length;
    const { number, length } = this.#enter(content.type);
    if (number === count) return content;
    this.#repeated += length;
    return this.areUsed ? { ...content, type: number } : content;
  }

  /** Checks content from an archive. Notes of one type come to share one object. */
  read(written: unknown): NoteContent {
    const numbered = this.#types.length > 0 ? numberedSchema.safeParse(written).data : undefined;
    const content = noteContentSchema.parse(numbered ? { ...numbered, type: this.#types[numbered.type] } : written);
    if (content.kind !== 'template') return content;
    return { ...content, type: this.#types[numbered?.type ?? this.#enter(content.type).number] as NoteType };
  }

  #enter(type: NoteType): { number: number; length: number } {
    const known = this.#known.get(type);
    if (known) return known;
    const text = JSON.stringify(type);
    const entry = { number: this.#byText.get(text) ?? this.#types.push(type) - 1, length: text.length };
    this.#byText.set(text, entry.number);
    this.#known.set(type, entry);
    return entry;
  }
}
