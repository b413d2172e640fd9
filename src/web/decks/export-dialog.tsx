import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EXPORT_FORMAT_NAMES, EXPORT_FORMATS, type ExportFormat } from '../../cards/export-formats.ts';
import { urlOf } from '../api/client.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import styles from './decks.module.css';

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
