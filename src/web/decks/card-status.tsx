import type { ReactNode } from 'react';
import { describeWait } from '../../cards/grade.ts';
import type { NoteView } from '../../contract/notes.ts';
import { DAY_MS, MINUTE_MS } from '../../core/time.ts';
import { Badge } from '../ui/states.tsx';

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
