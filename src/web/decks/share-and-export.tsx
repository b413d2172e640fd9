import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EXPORT_FORMAT_NAMES, EXPORT_FORMATS, type ExportFormat } from '../../cards/export-formats.ts';
import type { DeckView } from '../../contract/decks.ts';
import { api, urlOf } from '../api/client.ts';
import { refreshDecks } from '../api/study.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { CopyLink } from '../ui/copy-link.tsx';
import { Dialog } from '../ui/dialog.tsx';
import styles from './decks.module.css';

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

export function ExportDialog({ deckId, onClose }: { deckId: string; onClose: () => void }): ReactNode {
  const [format, setFormat] = useState<ExportFormat>('archive');
  return (
    <Dialog title="Export this deck" onClose={onClose}>
      <fieldset className={styles.formats}>
        <legend className="visually-hidden">Format</legend>
        {EXPORT_FORMAT_NAMES.map((name) => (
          <label key={name}>
            <input type="radio" name="format" checked={name === format} onChange={() => setFormat(name)} />
            <span>
              <strong>{EXPORT_FORMATS[name].label}</strong>
              <small className="muted">{EXPORT_FORMATS[name].leavesOut}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <ButtonLink variant="primary" icon={Download} download href={urlOf('exportDeck', { deckId, format })}>
        Download
      </ButtonLink>
    </Dialog>
  );
}
