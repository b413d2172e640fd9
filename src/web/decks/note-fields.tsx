import { useMutation } from '@tanstack/react-query';
import { Brackets, ImagePlus, Sigma } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { NoteContent } from '../../cards/note.ts';
import { api } from '../api/client.ts';
import { Button } from '../ui/button.tsx';
import { TextArea } from '../ui/field.tsx';
import { clozeMarks, enriched, fieldsOf, hasClozes, type Marks, mathsMarks, mediaMarks } from './note-draft.ts';
import styles from './notes.module.css';

interface NoteFieldsProps {
  readonly deckId: string;
  readonly content: NoteContent;
  readonly onChange: (content: NoteContent) => void;
}

/** A note's text boxes, and tools that act on the selection in the one that was last used. */
export function NoteFields({ deckId, content, onChange }: NoteFieldsProps): ReactNode {
  const fields = fieldsOf(content);
  const boxes = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const lastUsed = useRef(0);

  function surround([before, after]: Marks, convert = enriched): void {
    const index = Math.min(lastUsed.current, fields.length - 1);
    const box = boxes.current?.querySelectorAll('textarea')[index];
    const field = fields[index];
    if (!box || !field) return;
    const { value, selectionStart: start, selectionEnd: end } = box;
    const marked = value.slice(0, start) + before + value.slice(start, end) + after;
    flushSync(() => onChange(convert(field.with(marked + value.slice(end)))));
    const caret = start === end && before !== '' ? start + before.length : marked.length;
    box.focus();
    box.setSelectionRange(caret, caret);
  }

  const upload = useMutation({
    mutationFn: (file: File) => api.post<{ name: string; mediaType: string }>(`/decks/${deckId}/media`, file),
    onSuccess: (stored) => surround(mediaMarks(content, stored)),
  });

  return (
    <div ref={boxes} className={styles.fields}>
      {fields.map((field, index) => (
        <TextArea
          key={index}
          label={field.label}
          dir="auto"
          rows={field.label === 'Extra' ? 1 : 2}
          autoFocus={index === 0}
          data-autofocus={index === 0 || undefined}
          value={field.value}
          onChange={(event) => onChange(field.with(event.target.value))}
          onFocus={() => {
            lastUsed.current = index;
          }}
          onPaste={({ clipboardData }) => {
            const [file] = clipboardData.files;
            // Office programs copy a picture of the text along with it.
            if (file && !clipboardData.types.includes('text/plain')) upload.mutate(file);
          }}
        />
      ))}
      <div className="row">
        {hasClozes(content) && (
          <Button size="small" icon={Brackets} onClick={() => surround(clozeMarks(content), (same) => same)}>
            Hide the selection
          </Button>
        )}
        <Button size="small" icon={ImagePlus} busy={upload.isPending} onClick={() => picker.current?.click()}>
          Picture or sound
        </Button>
        <Button size="small" icon={Sigma} onClick={() => surround(mathsMarks(content))}>
          Maths
        </Button>
        <input
          ref={picker}
          type="file"
          accept="image/*,audio/*,video/*"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) upload.mutate(target.files[0]);
            target.value = '';
          }}
        />
      </div>
    </div>
  );
}
