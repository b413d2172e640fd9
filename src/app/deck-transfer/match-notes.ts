import { isDeepStrictEqual } from 'node:util';
import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { NoteContent } from '../../cards/note.ts';
import type { ParsedNote } from '../../cards/parsed-deck.ts';
import { cardText } from '../../deck-files/render/card-text.ts';
import type { StoredNote } from '../../store/study/notes.ts';
import { type Batch, Batcher, eachNote, indexBatches } from './batches.ts';
import { keysOf, type NoteKeys, pairNotes, UNPAIRED } from './pair-notes.ts';

/** A stored note as it is to be, with the file's progress for any card that it gains. */
export type ChangedNote = StoredNote & ParsedNote;

export interface ImportPlan {
  readonly added: Batch<ParsedNote>[];
  readonly changed: Batch<ChangedNote>[];
  /** The file's cards, by what becomes of them. */
  readonly counts: { added: number; updated: number; unchanged: number };
  /** Stored cards that their note no longer makes. */
  readonly orphans: number;
}

/** Sorts a file's notes into those that are new to a deck, those that change one of its notes, and the rest. */
export function matchNotes(batches: {
  file: readonly Batch<ParsedNote>[];
  deck: readonly Batch<StoredNote>[];
}): ImportPlan {
  const fileKeys = Array.from(eachNote(batches.file), ([, note]) => keysOf(note));
  const deck = indexBatches(batches.deck);
  const deckKeys = Array.from({ length: deck.length }, (_, index) => keysOf(deck.at(index)));
  const twins = pairNotes(fileKeys, deckKeys);
  const [added, changed] = [new Batcher<ParsedNote>(), new Batcher<ChangedNote>()];
  const counts = { added: 0, updated: 0, unchanged: 0 };
  let orphans = 0;
  let lastPaired: StoredNote | undefined;

  for (const [index, note] of eachNote(batches.file)) {
    const twin = twins[index] ?? UNPAIRED;
    const cards = cardOrdinals(note.content).length;
    if (twin === UNPAIRED) {
      const keys = fileKeys[index];
      const isKnown = cards === 1 && !note.guid && lastPaired && keys && isLaterCard(lastPaired, keys);
      if (!isKnown) added.add(note);
      counts[isKnown ? 'unchanged' : 'added'] += cards;
      continue;
    }
    const stored = deck.at(twin);
    const merged = merge(note, stored, fileKeys[index]?.sides === deckKeys[twin]?.sides);
    const differs =
      merged.guid !== stored.guid ||
      merged.tags.length > stored.tags.length ||
      !isDeepStrictEqual(merged.content, stored.content);
    const gained = cardsOnlyIn(merged.content, stored.content);
    if (differs) changed.add(merged);
    counts.added += gained;
    counts[differs ? 'updated' : 'unchanged'] += cards - gained;
    orphans += cardsOnlyIn(stored.content, merged.content);
    lastPaired = stored;
  }
  return { added: added.finish(), changed: changed.finish(), counts, orphans };
}

/** An export to a plainer format gives each of a note's later cards a row of its own, right after the first. */
function isLaterCard(note: StoredNote, keys: NoteKeys): boolean {
  // A cloze's row may lack the extra text on its back.
  const key = note.content.kind === 'cloze' ? 'front' : 'sides';
  return cardOrdinals(note.content)
    .slice(1)
    .some((ordinal) => keysOf(note, ordinal)[key] === keys[key]);
}

function cardsOnlyIn(content: NoteContent, other: NoteContent): number {
  const others = cardOrdinals(other);
  return cardOrdinals(content).filter((ordinal) => !others.includes(ordinal)).length;
}

/** An import deletes nothing: not a tag, not a reverse card, and not formatting that its format could not hold. */
function merge(note: ParsedNote, stored: StoredNote, readsTheSame: boolean): ChangedNote {
  const [fresh, old] = [note.content, stored.content];
  const formOf = (content: NoteContent): string =>
    'format' in content ? `${content.kind} ${content.format}` : content.kind;
  const isRestatement = readsTheSame && formOf(fresh) !== formOf(old) && cardsOnlyIn(fresh, old) === 0;
  const kept = old.kind === 'basic' && fresh.kind === 'basic' && (old.reversed || old.typed);
  const content = kept
    ? { ...fresh, ...(old.reversed && { reversed: true }), ...(old.typed && { typed: true }) }
    : fresh;
  return {
    id: stored.id,
    deckId: stored.deckId,
    position: stored.position,
    content: isRestatement || isBareCloze(fresh, old) ? old : content,
    tags: [...stored.tags, ...note.tags.filter((tag) => !stored.tags.includes(tag))],
    guid: stored.guid ?? note.guid,
    progress: note.progress,
  };
}

/** A Markdown file has no place for a cloze's extra text or hints, so to lack them there is no correction. */
function isBareCloze(fresh: NoteContent, old: NoteContent): boolean {
  if (old.kind !== 'cloze' || !('format' in fresh) || fresh.format !== 'markdown' || fresh.extra) return false;
  if (fresh.kind === 'cloze' && old.format === 'markdown') return fresh.text === old.text;
  const [written, stored] = [fresh, old].map((content) => {
    const { front, answers } = cardText(content, cardOrdinals(content)[0] ?? 0);
    return [front, answers[0]];
  });
  return isDeepStrictEqual(written, stored) && cardsOnlyIn(fresh, old) === 0;
}
