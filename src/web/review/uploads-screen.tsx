import { useMutation, useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { WordLists } from '../../server/api/games/schemas.ts';
import type { ReviewDetails, Uploads } from '../../server/api/keeping/schemas.ts';
import { api, messageOf } from '../api/client.ts';
import { ensurePlayer, useUser } from '../api/session.ts';
import { IconButton } from '../ui/button.tsx';
import { Select, TextField } from '../ui/field.tsx';
import { Page } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';

export default function UploadsScreen(): ReactNode {
  const [, navigate] = useLocation();
  const [wordList, setWordList] = useState('');
  const lists = useQuery({ queryKey: ['word-lists'], queryFn: () => api.get<WordLists>('/word-lists') }).data
    ?.wordLists;
  const upload = useMutation({
    mutationFn: async (file: File) => {
      await ensurePlayer();
      return api.post<ReviewDetails>(wordList ? `/reviews?wordList=${wordList}` : '/reviews', file);
    },
    onSuccess: ({ id }) => navigate(`/reviews/${id}`),
    onError() {},
  });
  return (
    <Page
      title="Review a game file"
      lead="A game from another program gets the same review as one played here."
      back={{ href: '/', label: 'Play' }}
      narrow
    >
      <div className="panel stack">
        {lists && lists.length > 1 && (
          <Select label="Word list" value={wordList} onChange={(event) => setWordList(event.target.value)}>
            {lists.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
        <TextField
          type="file"
          label="A GCG file"
          hint="Up to 1 MB."
          error={upload.error && messageOf(upload.error)}
          onChange={({ target }) => {
            if (target.files?.[0]) upload.mutate(target.files[0]);
            // So that choosing the same file again, once mended, counts as a change.
            target.value = '';
          }}
        />
        {upload.isPending && <Loading label="Reviewing…" />}
      </div>
      {useUser() && <PastUploads />}
    </Page>
  );
}

function PastUploads(): ReactNode {
  const list = useQuery({ queryKey: ['uploads'], queryFn: () => api.get<Uploads>('/reviews') });
  const remove = useMutation({
    mutationFn: (id: string) => api.delete(`/reviews/${id}`),
    onSuccess: () => list.refetch(),
  });
  if (!list.data?.uploads.length) return null;
  return (
    <section className="panel stack">
      <h2>Your files</h2>
      <ul className="plain-list">
        {list.data.uploads.map(({ id, title }) => (
          <li key={id} className="row spread">
            <Link href={`/reviews/${id}`}>{title}</Link>
            <IconButton icon={Trash2} label={`Delete ${title}`} onClick={() => remove.mutate(id)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
