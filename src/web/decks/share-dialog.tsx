import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DeckView } from '../../contract/decks.ts';
import { api } from '../api/client.ts';
import { refreshDecks } from '../api/study.ts';
import { Button } from '../ui/button.tsx';
import { CopyLink } from '../ui/copy-link.tsx';
import { Dialog } from '../ui/dialog.tsx';

export function ShareDialog({ deck, onClose }: { deck: DeckView; onClose: () => void }): ReactNode {
  const deckId = deck.id;
  const toggle = useMutation({
    mutationFn: (): Promise<unknown> => (deck.shareToken ? api.stopSharingDeck({ deckId }) : api.shareDeck({ deckId })),
    onSuccess: refreshDecks,
  });
  return (
    <Dialog title="Share this deck" onClose={onClose}>
      <div className="stack">
        <p>
          Anyone with the link gets a copy, with their own progress. Their copy then offers your new cards and
          corrections.
        </p>
        {deck.shareToken && <CopyLink href={`/shared/${deck.shareToken}`} label="Link to this deck" />}
        <Button
          variant={deck.shareToken ? 'danger' : 'primary'}
          busy={toggle.isPending}
          onClick={() => toggle.mutate()}
        >
          {deck.shareToken ? 'Turn the link off' : 'Make a link'}
        </Button>
      </div>
    </Dialog>
  );
}
