import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CardHtml, NoteContent } from '../../cards/note.ts';
import { api } from '../api/client.ts';
import { CardFace } from '../study/card-face.tsx';
import styles from './notes.module.css';
import { useSettled } from './use-settled.ts';

/** The cards that a note makes, drawn by the server just as they will be in study. */
export function NotePreview({ deckId, content }: { deckId: string; content: NoteContent }): ReactNode {
  const settled = useSettled(content);
  const { data = [] } = useQuery({
    queryKey: ['note-preview', deckId, settled],
    queryFn: () => api.post<CardHtml[]>(`/decks/${deckId}/note-preview`, { content: settled }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const cards = data.filter(({ front }) => front !== '');
  if (cards.length === 0) return null;
  return (
    <section aria-label="Preview" className={styles.preview}>
      {cards.map(({ front, back }, place) => (
        <div key={place}>
          <CardFace html={front} />
          <CardFace html={back} />
        </div>
      ))}
    </section>
  );
}
