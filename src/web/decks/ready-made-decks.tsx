import { useMutation, useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sent } from '../../contract/contract.ts';
import { api } from '../api/client.ts';
import { keptWordsChanged } from '../api/keeping.ts';
import { ensurePlayer } from '../api/session.ts';
import { Button } from '../ui/button.tsx';
import styles from './decks.module.css';

export function ReadyMadeDecks(): ReactNode {
  const { data } = useQuery({ queryKey: ['ready-made-decks'], queryFn: () => api.listReadyMadeDecks() });
  const add = useMutation({
    mutationFn: (id: Sent<'addReadyMadeDeck'>['id']) => ensurePlayer().then(() => api.addReadyMadeDeck({ id })),
    onSuccess: keptWordsChanged,
  });
  const offered = data?.decks.filter(({ deckId }) => deckId === null);
  if (!offered?.length) return null;
  return (
    <section aria-label="Ready-made decks" className="stack">
      <h2>Ready-made for word games</h2>
      <ul className={`plain-list ${styles.offers}`}>
        {offered.map(({ id, name, description }) => (
          <li key={id} className="panel">
            <h3>{name}</h3>
            <p className="muted small">{description}</p>
            <Button
              size="small"
              icon={Plus}
              busy={add.isPending && add.variables === id}
              onClick={() => add.mutate(id)}
            >
              Add<span className="visually-hidden"> {name}</span>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
