import { FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { MAX_DECK_FILE_BYTES } from '../../cards/parsed-deck.ts';
import { Button } from '../ui/button.tsx';
import { TextArea } from '../ui/field.tsx';
import { Notice } from '../ui/states.tsx';
import styles from './import.module.css';
import type { Source } from './import-api.ts';

interface SourcePickerProps {
  readonly list: string;
  readonly onListChange: (list: string) => void;
  readonly onChoose: (source: Source) => void;
}

/** Takes a file dropped anywhere on the page, where a near miss would otherwise make the browser open it. */
function useFileDrop(onDrop: (files: FileList) => void): boolean {
  const [isOver, setOver] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(() => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') drop(event.dataTransfer.files);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, listener, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver;
}

export function SourcePicker({ list, onListChange, onChoose }: SourcePickerProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  const isOver = useFileDrop(chooseFile);

  function chooseFile(files: FileList | null): void {
    const [file, another] = files ?? [];
    if (another) setProblem('Please import one file at a time.');
    else if (file && file.size > MAX_DECK_FILE_BYTES)
      setProblem(
        `${file.name} is larger than the limit of ${MAX_DECK_FILE_BYTES / 2 ** 20} MB. Split the deck into smaller files.`,
      );
    else if (file) onChoose({ id: Date.now(), bytes: file, fileName: file.name });
  }

  return (
    <>
      {problem && <Notice tone="bad">{problem}</Notice>}
      <div className={styles.sources}>
        <label className={styles.dropZone} data-over={isOver || undefined}>
          <input type="file" className="visually-hidden" onChange={(event) => chooseFile(event.target.files)} />
          <FileUp size={36} />
          <strong>Choose a file, or drop it here</strong>
          <span className="muted small">
            Anki (.apkg, .colpkg, text), Quizlet, Excel, CSV, Markdown or a Wordkeep archive
          </span>
        </label>
        <form
          className="panel stack"
          onSubmit={(event) => {
            event.preventDefault();
            onChoose({ id: Date.now(), bytes: new Blob([list]) });
          }}
        >
          <TextArea
            label="Or paste a list"
            hint="A card on each line, with a comma, tab or dash between front and back."
            placeholder={'el perro, dog\nel gato, cat'}
            rows={6}
            required
            value={list}
            onChange={(event) => onListChange(event.target.value)}
          />
          <Button type="submit" variant="primary">
            Preview the list
          </Button>
        </form>
      </div>
    </>
  );
}
