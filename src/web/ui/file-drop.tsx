import { FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import styles from './file-drop.module.css';

interface FileDropProps {
  readonly label: string;
  readonly hint: string;
  readonly onChoose: (files: File[]) => void;
}

/** Takes files dropped anywhere on the page, where a near miss would otherwise make the browser open them. */
function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(() => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') drop([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, listener, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isOver;
}

export function FileDrop({ label, hint, onChoose }: FileDropProps): ReactNode {
  const isOver = useFileDrop(onChoose);
  return (
    <label className={styles.zone} data-over={isOver || undefined}>
      <input
        type="file"
        className="visually-hidden"
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // So that choosing the same file again, once fixed, counts as a change.
          target.value = '';
        }}
      />
      <FileUp size={36} />
      <strong>{label}</strong> <span className="muted small">{hint}</span>
    </label>
  );
}
