import { ChevronRight, Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { DeckView } from '../../contract/decks.ts';
import { counted } from '../../core/text.ts';
import styles from './game-cards.module.css';

function wordingOf(decks: readonly DeckView[]): { title: string; detail: string } {
  const waiting = decks.filter(({ due }) => due > 0);
  const due = waiting.reduce((sum, deck) => sum + deck.due, 0);
  if (due > 0) return { title: `${counted(due, 'card')} due`, detail: waiting.map(({ name }) => name).join(', ') };
  if (decks.length > 0) return { title: 'Nothing due', detail: 'You are done for today.' };
  return { title: 'No cards yet', detail: 'Words you miss will land here.' };
}

export function CardsDue({ decks }: { decks: readonly DeckView[] }): ReactNode {
  const { title, detail } = wordingOf(decks);
  return (
    <Link href="/study" className={styles.card} data-waiting={decks.some(({ due }) => due > 0) || undefined}>
      <span className={styles.emblem}>
        <Layers size={22} />
      </span>
      <span className={styles.text}>
        <strong>{title}</strong> <span>{detail}</span>
      </span>
      <ChevronRight size={20} />
    </Link>
  );
}
