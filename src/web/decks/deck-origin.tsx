import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CopiedDeck, DeckView } from '../../contract/decks.ts';
import { counted } from '../../core/text.ts';
import { api } from '../api/client.ts';
import { refreshDecks } from '../api/study.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/states.tsx';
import { toast } from '../ui/toast.tsx';

type Origin = NonNullable<DeckView['origin']>;

export function describeUpdate({ added, updated, suspended = 0 }: CopiedDeck): string {
  const changes = added + updated > 0 ? `: ${added} added, ${updated} corrected` : '';
  const removed = ` The owner removed ${counted(suspended, 'card')} that you had studied: suspended, with your reviews kept.`;
  return `Your deck is up to date${changes}.${suspended > 0 ? removed : ''}`;
}

/** Where a copy came from, and its updates when there are any. */
export function DeckOrigin({ sharedBy, link }: Origin): ReactNode {
  const update = useMutation({
    mutationFn: (token: string) => api.copySharedDeck({ token }),
    onSuccess: (copied) => toast(describeUpdate(copied), { tone: 'good' }),
    onSettled: refreshDecks,
  });
  if (sharedBy === null) return <p className="muted small">Copied from a shared deck that has since been deleted.</p>;
  if (!link)
    return <p className="muted small">Copied from a deck of {sharedBy}. For its updates, ask them for the link.</p>;
  const source = `Copied from ${link.name}, shared by ${sharedBy}.`;
  if (!link.hasUpdates) return <p className="muted small">{source} It is up to date.</p>;
  return (
    <Notice>
      <div className="row">
        <p>{source} It has changed since. An update keeps your progress.</p>
        <Button busy={update.isPending} onClick={() => update.mutate(link.token)}>
          Update my copy
        </Button>
      </div>
    </Notice>
  );
}
