import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Sent } from '../../contract/contract.ts';
import type { NoteChange } from '../../contract/notes.ts';
import { counted } from '../../core/text.ts';
import { api } from '../api/client.ts';
import { refreshDecks } from '../api/study.ts';
import { Button } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Form, Select, TextField } from '../ui/field.tsx';
import { toast } from '../ui/toast.tsx';

/** Which of a deck's notes the list shows. */
export type NoteFilter = Omit<Sent<'findNotes'>, 'offset' | 'limit'>;

type Action = NoteChange['action'];

const WORDS: Record<Action, { choice: string; verb: string; done: string }> = {
  tag: { choice: 'Add tags', verb: 'Tag', done: 'tagged' },
  untag: { choice: 'Remove tags', verb: 'Untag', done: 'untagged' },
  suspend: { choice: 'Suspend: keep the progress, but stop asking', verb: 'Suspend', done: 'suspended' },
  unsuspend: { choice: 'Bring back from suspension', verb: 'Bring back', done: 'brought back' },
  delete: { choice: 'Delete', verb: 'Delete', done: 'deleted' },
};

interface ChangeManyProps {
  readonly filter: NoteFilter;
  readonly total: number;
  readonly onClose: () => void;
}

/** Does one thing to every note that the list has found, on all of its pages. */
export function ChangeManyDialog({ filter, total, onClose }: ChangeManyProps): ReactNode {
  const [action, setAction] = useState<Action>('tag');
  const [tags, setTags] = useState('');
  const [confirming, setConfirming] = useState(false);
  const takesTags = action === 'tag' || action === 'untag';
  const notes = counted(total, 'note');
  const change = useMutation({
    mutationFn: () =>
      api.changeManyNotes(takesTags ? { ...filter, action, tags: tags.split(',') } : { ...filter, action }),
    onSuccess(changed) {
      toast(`${counted(changed.notes, 'note')} ${WORDS[action].done}.`, { tone: 'good' });
      onClose();
    },
    onSettled: () => void refreshDecks(),
  });

  return (
    <Dialog title={`Change ${notes}`} onClose={onClose}>
      <Form
        className="stack"
        onSubmit={() => {
          if (action === 'delete') setConfirming(true);
          else change.mutate();
        }}
      >
        <Select
          label="What to do"
          hint="To change fewer, search or pick a tag first."
          value={action}
          options={Object.entries(WORDS).map(([value, { choice }]) => [value as Action, choice])}
          onChange={setAction}
        />
        {takesTags && (
          <TextField
            label="Tags"
            placeholder="verbs, week 1"
            required
            maxLength={500}
            autoCapitalize="off"
            data-autofocus
            value={tags}
            onChange={(event) => setTags(event.target.value)}
          />
        )}
        <Button type="submit" variant={action === 'delete' ? 'danger' : 'primary'} busy={change.isPending}>
          {WORDS[action].verb} {notes}
        </Button>
      </Form>
      {confirming && (
        <Confirm
          title={`Delete ${notes}?`}
          action="Delete"
          danger
          busy={change.isPending}
          onConfirm={() => change.mutate()}
          onClose={() => setConfirming(false)}
        >
          Their cards and the record of your reviews go too, for good.
        </Confirm>
      )}
    </Dialog>
  );
}
