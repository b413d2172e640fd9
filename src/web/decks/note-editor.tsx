import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { cardOrdinals } from '../../cards/card-ordinals.ts';
import { withCurrentOrdinals } from '../../cards/check-note.ts';
import type { FieldFormat, Note, NoteContent } from '../../cards/note.ts';
import { counted } from '../../core/text.ts';
import type { NoteView } from '../../server/api/study/schemas.ts';
import { messageOf } from '../api/client.ts';
import { Button } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Checkbox, Choice, Select, TextField } from '../ui/field.tsx';
import { Notice } from '../ui/states.tsx';
import { emptied, fieldsOf, reshape, shapeOf } from './note-draft.ts';
import { NoteFields } from './note-fields.tsx';
import { NotePreview } from './note-preview.tsx';
import styles from './notes.module.css';

const SHAPES = [
  { value: 'one-way', label: 'One way' },
  { value: 'reversed', label: 'Both ways' },
  { value: 'cloze', label: 'Cloze' },
] as const;

interface NoteEditorProps {
  readonly title: string;
  readonly action: string;
  readonly deckId: string;
  readonly note: Note & Partial<Pick<NoteView, 'cards'>>;
  /** If the editor is still open afterwards, it is cleared for another note. */
  readonly onSave: (note: Note) => Promise<void>;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

export function NoteEditor({ title, action, deckId, note, onSave, onClose, children }: NoteEditorProps): ReactNode {
  const [content, setContent] = useState(note.content);
  const [tags, setTags] = useState(note.tags.join(', '));
  const [leaving, setLeaving] = useState(false);
  const [saves, setSaves] = useState(0);
  const save = useMutation({
    mutationFn: () => onSave({ content, tags: tags.split(',') }),
    onSuccess() {
      setContent(emptied(content));
      setSaves(saves + 1);
    },
    // The refusal is shown in the form, in place of the usual toast.
    onError() {},
  });
  const shape = shapeOf(content);
  const lost = studiedCardsLost(note.cards ?? [], content);

  return (
    <Dialog title={title} onClose={() => (textOf(content) === textOf(note.content) ? onClose() : setLeaving(true))}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!save.isPending) save.mutate();
        }}
        onKeyDown={(event) =>
          event.key === 'Enter' && (event.ctrlKey || event.metaKey) && event.currentTarget.requestSubmit()
        }
      >
        {shape && (
          <Choice
            label="Kind of card"
            hideLabel
            value={shape}
            options={SHAPES}
            onChange={(to) => setContent(reshape(content, to))}
          />
        )}
        {fieldsOf(content).length > 0 && (
          <NoteFields key={saves} deckId={deckId} content={content} onChange={setContent} />
        )}
        <NotePreview deckId={deckId} content={content} />
        <div className={styles.pair}>
          <TextField
            label="Tags"
            placeholder="verbs, food"
            value={tags}
            onChange={(event) => setTags(event.target.value)}
          />
          {'format' in content && (
            <Select
              label="Written in"
              value={content.format}
              onChange={(event) => setContent({ ...content, format: event.target.value as FieldFormat })}
            >
              <option value="text">Plain text</option>
              <option value="mixed">Text, media and maths</option>
              <option value="markdown">Markdown</option>
              <option value="html">HTML</option>
            </Select>
          )}
        </div>
        {content.kind === 'basic' && (
          <Checkbox
            label="Always ask for a typed answer"
            checked={content.typed ?? false}
            onChange={(event) => setContent({ ...content, typed: event.target.checked })}
          />
        )}
        {lost > 0 && (
          <Notice tone="warn">Saving removes {counted(lost, 'card')} that you have studied, progress included.</Notice>
        )}
        {save.isError && <Notice tone="bad">{messageOf(save.error)}</Notice>}
        <div className={styles.save}>
          <Button type="submit" variant="primary" busy={save.isPending}>
            {action}
          </Button>
        </div>
      </form>
      {children}
      {leaving && (
        <Confirm
          title="Discard what you wrote?"
          action="Discard"
          danger
          onConfirm={onClose}
          onClose={() => setLeaving(false)}
        >
          It has not been saved.
        </Confirm>
      )}
    </Dialog>
  );
}

function textOf(content: NoteContent): string {
  return fieldsOf(content)
    .map(({ value }) => value)
    .join('');
}

function studiedCardsLost(cards: NoteView['cards'], content: NoteContent): number {
  const kept = cardOrdinals(withCurrentOrdinals(content));
  return cards.filter(({ ordinal, phase }) => phase !== 'new' && !kept.includes(ordinal)).length;
}
