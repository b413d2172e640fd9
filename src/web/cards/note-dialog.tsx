import { useMutation, useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { describeWait } from '../../cards/grade.ts';
import type { NoteView } from '../../contract/notes.ts';
import { counted } from '../../core/text.ts';
import { DAY_MS, MINUTE_MS } from '../../core/time.ts';
import { api } from '../api/client.ts';
import { refreshDecks } from '../api/study.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmRequest, Dialog } from '../ui/dialog.tsx';
import { Badge, Loaded } from '../ui/states.tsx';
import { toast } from '../ui/toast.tsx';
import { BLANK_NOTE } from './note-draft.ts';
import styles from './note-editor.module.css';
import { NoteEditor, type SentNote } from './note-editor.tsx';

/** Stays open after each note, since cards are mostly written several at a time. */
export function NewNoteDialog({ deckId, onClose }: { deckId: string; onClose: () => void }): ReactNode {
  async function add(note: SentNote): Promise<void> {
    const { cards } = await api.createNote({ deckId, ...note });
    toast(`${counted(cards.length, 'card')} added.`, { tone: 'good' });
    void refreshDecks();
  }
  const note = { content: BLANK_NOTE, tags: [] };
  return <NoteEditor title="Add a card" action="Add" deckId={deckId} note={note} onSave={add} onClose={onClose} />;
}

interface EditProps {
  readonly noteId: string;
  readonly onClose: () => void;
  /** Gets the note as it now is, or nothing if it was deleted. */
  readonly onChanged?: (note?: NoteView) => void;
}

export function EditNoteDialog({ noteId, onClose, onChanged }: EditProps): ReactNode {
  const query = useQuery({ queryKey: ['note', noteId], queryFn: () => api.viewNote({ noteId }), gcTime: 0 });
  const [deleting, setDeleting] = useState(false);

  function changed(note?: NoteView): void {
    void refreshDecks();
    onChanged?.(note);
  }
  const suspend = useMutation({
    mutationFn: ({ id, suspended }: NoteView['cards'][number]) =>
      api.suspendCard({ cardId: id, suspended: !suspended }),
    onSuccess: async () => changed((await query.refetch()).data),
  });

  async function remove(): Promise<void> {
    await api.deleteNote({ noteId });
    changed();
    onClose();
  }
  async function save(edited: SentNote): Promise<void> {
    changed(await api.editNote({ noteId, ...edited }));
    onClose();
  }

  const note = query.data;
  if (!note) {
    return (
      <Dialog title="Edit the card" onClose={onClose}>
        <Loaded query={query}>{() => null}</Loaded>
      </Dialog>
    );
  }
  return (
    <NoteEditor title="Edit the card" action="Save" deckId={note.deckId} note={note} onSave={save} onClose={onClose}>
      <ul aria-label="Progress" className="plain-list">
        {note.cards.map((card) => (
          <li key={card.id} className={styles.card}>
            <span className="muted small">
              {note.cards.length > 1 && `Card ${card.ordinal + 1} · `}
              {counted(card.reviews, 'review')}
            </span>
            <CardStatus cards={[card]} />
            {!(card.removed && card.suspended) && (
              <Button size="small" variant="quiet" onClick={() => suspend.mutate(card)}>
                {card.suspended ? 'Bring back' : 'Suspend'}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Button size="small" variant="quiet" icon={Trash2} onClick={() => setDeleting(true)}>
        Delete
      </Button>
      {deleting && (
        <ConfirmRequest
          title={`Delete ${counted(note.cards.length, 'card')}?`}
          action="Delete"
          danger
          send={remove}
          onClose={() => setDeleting(false)}
        >
          The progress is lost too. A card that you suspend keeps it, and is not asked.
        </ConfirmRequest>
      )}
    </NoteEditor>
  );
}

/** Where some cards stand: by the one that comes due first. */
export function CardStatus({ cards }: Pick<NoteView, 'cards'>): ReactNode {
  const active = cards.filter(({ suspended }) => !suspended);
  const days = Math.min(...active.flatMap(({ dueInDays }) => dueInDays ?? []));
  if (cards.every(({ removed }) => removed)) return <Badge>No longer in the note</Badge>;
  if (active.length === 0) return <Badge tone="warn">Suspended</Badge>;
  if (!Number.isFinite(days)) return <Badge>New</Badge>;
  return days === 0 ? (
    <Badge tone="accent">Due</Badge>
  ) : (
    <Badge tone="good">In {describeWait((days * DAY_MS) / MINUTE_MS)}</Badge>
  );
}
