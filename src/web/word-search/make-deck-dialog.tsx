import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { api, messageOf } from '../api/client.ts';
import { refreshDecks } from '../api/study.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox, Form, TextField } from '../ui/field.tsx';
import type { Search } from './search-form.tsx';
import styles from './word-search.module.css';

const USUAL_COUNT = 100;

interface MakeDeckProps {
  readonly search: Search;
  readonly total: number;
  readonly onClose: () => void;
}

export function MakeDeckDialog({ search, total, onClose }: MakeDeckProps): ReactNode {
  const [, navigate] = useLocation();
  const [error, setError] = useState('');
  const [first, setFirst] = useState(1);
  const make = useMutation({
    mutationFn: (fields: FormData) =>
      api.makeDeckFromWords({
        ...search,
        name: String(fields.get('name')),
        offset: first - 1,
        count: Number(fields.get('last')) - first + 1,
        allAnagrams: fields.has('allAnagrams'),
      }),
    onSuccess({ deckId }) {
      void refreshDecks();
      navigate(`/decks/${deckId}`);
    },
    onError: (refusal) => setError(messageOf(refusal)),
  });
  const place = { type: 'number', inputMode: 'numeric', required: true, max: total } as const;

  return (
    <Dialog title="Make a deck" onClose={onClose}>
      <Form className="stack" onSubmit={make.mutate}>
        <TextField label="Name" name="name" defaultValue={nameOf(search)} error={error} required data-autofocus />
        <div className={styles.form}>
          <TextField
            {...place}
            label="From word"
            min={1}
            defaultValue={1}
            onChange={({ target }) => setFirst(target.valueAsNumber || 1)}
          />
          <TextField {...place} label="To word" name="last" min={first} defaultValue={Math.min(total, USUAL_COUNT)} />
        </div>
        <Checkbox
          name="allAnagrams"
          label="Ask for every anagram"
          hint="A card passes only once you have given all of its words."
        />
        <Button type="submit" variant="primary" busy={make.isPending}>
          Make the deck
        </Button>
      </Form>
    </Dialog>
  );
}

function nameOf({ letters, pattern, shortest, longest, order }: Search): string {
  const rank = order === 'probability' ? 'Likely' : order === 'worth' ? 'Valuable' : '';
  const kind = shortest && shortest === longest ? `${shortest}-letter words` : 'words';
  const name = [rank, kind, letters && `from ${letters.toUpperCase()}`, pattern && `like ${pattern.toUpperCase()}`]
    .filter(Boolean)
    .join(' ');
  return name.charAt(0).toUpperCase() + name.slice(1);
}
