import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../../core/text.ts';
import type { NotePage, NoteView, TagCounts } from '../../server/api/study/schemas.ts';
import { api } from '../api/client.ts';
import { IconButton } from '../ui/button.tsx';
import { Select, TextField } from '../ui/field.tsx';
import { Loaded } from '../ui/states.tsx';
import { CardStatus } from './card-status.tsx';
import { EditNoteDialog } from './note-dialog.tsx';
import styles from './notes.module.css';
import { useSettled } from './use-settled.ts';

const PAGE_SIZE = 50;

export function NoteList({ deckId, actions }: { deckId: string; actions: ReactNode }): ReactNode {
  const [search, setSearch] = useState('');
  /** A part of the query string, as the options of the list give it. */
  const [only, setOnly] = useState('');
  const [editing, setEditing] = useState<string>();
  const filter = `${new URLSearchParams({ search: useSettled(search) })}&${only}`;
  const [paged, setPaged] = useState({ filter, offset: 0 });
  const offset = paged.filter === filter ? paged.offset : 0;
  const tags = useQuery({
    queryKey: ['decks', deckId, 'tags'],
    queryFn: () => api.get<TagCounts>(`/decks/${deckId}/tags`),
  });
  const page = useQuery({
    queryKey: ['decks', deckId, 'notes', filter, offset],
    queryFn: () => api.get<NotePage>(`/decks/${deckId}/notes?${filter}&offset=${offset}&limit=${PAGE_SIZE}`),
    placeholderData: keepPreviousData,
  });

  return (
    <section aria-label="Cards" className="stack">
      <div className={styles.finder}>
        <TextField
          type="search"
          label="Search the cards"
          hideLabel
          placeholder="Search"
          maxLength={200}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Select label="Show" hideLabel value={only} onChange={(event) => setOnly(event.target.value)}>
          <option value="">All cards</option>
          <option value="suspended=true">Suspended</option>
          {tags.data?.map(({ tag, notes }) => (
            <option key={tag} value={`${new URLSearchParams({ tag })}`}>
              {tag} ({notes})
            </option>
          ))}
        </Select>
        <div className={styles.adding}>{actions}</div>
      </div>
      <Loaded query={page}>
        {({ total, notes }) => (
          <>
            {notes.length > 0 && (
              <ul className={`plain-list ${styles.notes}`}>
                {notes.map((note) => (
                  <NoteItem key={note.id} note={note} onOpen={() => setEditing(note.id)} />
                ))}
              </ul>
            )}
            <Pager total={total} offset={offset} onMove={(to) => setPaged({ filter, offset: to })} />
          </>
        )}
      </Loaded>
      {editing && <EditNoteDialog noteId={editing} onClose={() => setEditing(undefined)} />}
    </section>
  );
}

function NoteItem({ note, onOpen }: { note: NoteView; onOpen: () => void }): ReactNode {
  const details = [...(note.cards.length > 1 ? [counted(note.cards.length, 'card')] : []), ...note.tags];
  return (
    <li>
      <button type="button" className={styles.note} onClick={onOpen}>
        <b dir="auto">{note.front}</b>
        <span dir="auto">{note.back}</span>
        <small className="muted">{details.join(' · ')}</small>
        <CardStatus cards={note.cards} />
      </button>
    </li>
  );
}

function Pager({
  total,
  offset,
  onMove,
}: {
  total: number;
  offset: number;
  onMove: (offset: number) => void;
}): ReactNode {
  const last = Math.min(total, offset + PAGE_SIZE);
  const isPaged = total > PAGE_SIZE || offset > 0;
  return (
    <div className={styles.pager}>
      {isPaged && (
        <IconButton
          icon={ChevronLeft}
          label="Previous page"
          disabled={offset === 0}
          onClick={() => onMove(offset - PAGE_SIZE)}
        />
      )}
      <p role="status" className="muted small">
        {total === 0
          ? 'No card matches.'
          : isPaged && `${Math.min(offset + 1, last)} to ${last} of ${total.toLocaleString('en-US')}`}
      </p>
      {isPaged && (
        <IconButton icon={ChevronRight} label="Next page" disabled={last === total} onClick={() => onMove(last)} />
      )}
    </div>
  );
}
