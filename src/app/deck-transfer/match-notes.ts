import { isDeepStrictEqual } from 'node:util';
import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { Note, NoteContent } from '../../cards/note.ts';
import type { ParsedNote } from '../../cards/parsed-deck.ts';
import { groupBy } from '../../deck-files/group-by.ts';
import { cardText } from '../../deck-files/render/card-text.ts';
import type { StoredNote } from '../../store/study/notes.ts';

/** A stored note as it is to be, with the file's progress for any card that it gains. */
export type ChangedNote = StoredNote & ParsedNote;

export interface Matching {
  readonly added: ParsedNote[];
  readonly changed: ChangedNote[];
  /** The file's cards, by what becomes of them. */
  readonly counts: { added: number; updated: number; unchanged: number };
  /** Stored cards that their note no longer makes. */
  readonly orphans: number;
}

interface Keyed<Item extends Note> {
  readonly note: Item;
  readonly front: string;
  readonly sides: string;
}

function sidesOf(content: NoteContent, ordinal = cardOrdinals(content)[0] ?? 0): { front: string; sides: string } {
  const { front, back } = cardText(content, ordinal);
  const tidy = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ');
  return { front: tidy(front), sides: `${tidy(front)}\n${tidy(back)}` };
}

/** Pairs a file's notes with a deck's: by guid, then by front and back, then by a front that is unique in both. */
export function matchNotes(fileNotes: readonly ParsedNote[], deckNotes: readonly StoredNote[]): Matching {
  const incoming = fileNotes.map((note) => ({ note, ...sidesOf(note.content) }));
  const stored = deckNotes.map((note) => ({ note, ...sidesOf(note.content) }));
  const pairs = new Map<Keyed<ParsedNote>, Keyed<StoredNote>>();
  const pairBy = (
    keyOf: (entry: Keyed<Note>) => string | undefined,
    fits = (_a: Note, _b: Note): boolean => true,
  ): void => {
    const paired = new Set(pairs.values());
    const waiting = groupBy(stored.filter((entry) => !paired.has(entry)).reverse(), keyOf);
    for (const entry of incoming) {
      const key = pairs.has(entry) ? undefined : keyOf(entry);
      const twin = key ? waiting.get(key)?.pop() : undefined;
      if (twin && fits(entry.note, twin.note)) pairs.set(entry, twin);
    }
  };
  pairBy(({ note }) => note.guid);
  pairBy(({ sides }) => sides);
  const repeated = new Set([...repeatedFronts(incoming), ...repeatedFronts(stored)]);
  pairBy(
    ({ front }) => (repeated.has(front) ? undefined : front),
    (a, b) => !a.guid || !b.guid,
  );
  return sortOut(incoming, pairs);
}

function repeatedFronts(entries: readonly Keyed<Note>[]): string[] {
  return [...groupBy(entries, ({ front }) => front)].filter(([, group]) => group.length > 1).map(([front]) => front);
}

function sortOut(
  incoming: readonly Keyed<ParsedNote>[],
  pairs: ReadonlyMap<Keyed<ParsedNote>, Keyed<StoredNote>>,
): Matching {
  const [added, changed]: [ParsedNote[], ChangedNote[]] = [[], []];
  const counts = { added: 0, updated: 0, unchanged: 0 };
  let orphans = 0;
  // An export to a plainer format gives each of a note's later cards a row of its own, right after the first.
  let laterCards: () => string[] = () => [];
  for (const entry of incoming) {
    const twin = pairs.get(entry);
    const ordinals = cardOrdinals(entry.note.content);
    if (!twin) {
      const isKnown = ordinals.length === 1 && !entry.note.guid && laterCards().includes(entry.sides);
      if (!isKnown) added.push(entry.note);
      counts[isKnown ? 'unchanged' : 'added'] += ordinals.length;
      continue;
    }
    const before = cardOrdinals(twin.note.content);
    laterCards = () => before.slice(1).map((ordinal) => sidesOf(twin.note.content, ordinal).sides);
    const merged = merge(entry, twin);
    const after = cardOrdinals(merged.content);
    const gained = after.filter((ordinal) => !before.includes(ordinal)).length;
    const differs = (['content', 'tags', 'guid'] as const).some(
      (part) => !isDeepStrictEqual(merged[part], twin.note[part]),
    );
    if (differs) changed.push(merged);
    counts.added += gained;
    counts[differs ? 'updated' : 'unchanged'] += ordinals.length - gained;
    orphans += before.filter((ordinal) => !after.includes(ordinal)).length;
  }
  return { added, changed, counts, orphans };
}

/** An import deletes nothing: not a tag, not a reverse card, and not formatting that its format could not hold. */
function merge(incoming: Keyed<ParsedNote>, stored: Keyed<StoredNote>): ChangedNote {
  const [fresh, old] = [incoming.note.content, stored.note.content];
  const formOf = (content: NoteContent): string =>
    'format' in content ? `${content.kind} ${content.format}` : content.kind;
  const gainsCards = cardOrdinals(fresh).some((ordinal) => !cardOrdinals(old).includes(ordinal));
  const isRestatement = formOf(fresh) !== formOf(old) && incoming.sides === stored.sides && !gainsCards;
  const kept =
    old.kind === 'basic' ? { ...(old.reversed && { reversed: true }), ...(old.typed && { typed: true }) } : {};
  return {
    ...stored.note,
    content: isRestatement ? old : fresh.kind === 'basic' ? { ...fresh, ...kept } : fresh,
    tags: [...new Set([...stored.note.tags, ...incoming.note.tags])],
    guid: stored.note.guid ?? incoming.note.guid,
    progress: incoming.note.progress,
  };
}
