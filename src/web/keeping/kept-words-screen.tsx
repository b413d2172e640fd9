import { useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { KeepingSettings, KeptWords } from '../../server/api/keeping/schemas.ts';
import { api } from '../api/client.ts';
import { useLiveEvent } from '../api/live.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Checkbox } from '../ui/field.tsx';
import { Page } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { keptWordsChanged } from './kept-queries.ts';
import { KeptWordList } from './kept-word-list.tsx';

export default function KeptWordsScreen(): ReactNode {
  const query = useInfiniteQuery({
    queryKey: ['kept-words', 'all'],
    queryFn: ({ pageParam }) => api.get<KeptWords>(`/kept-words?offset=${pageParam}`),
    initialPageParam: 0,
    getNextPageParam: (page) => page.nextOffset,
    select: ({ pages }) => ({ deckId: pages[0]?.deckId, words: pages.flatMap((page) => page.words) }),
  });
  useLiveEvent('words-kept', keptWordsChanged);
  const study = query.data?.words[0] && (
    <ButtonLink variant="primary" href={`/study/${query.data.deckId}`}>
      Study them
    </ButtonLink>
  );
  return (
    <Page title="Kept words" back={{ href: '/study', label: 'Study' }} actions={study} narrow>
      <KeepingSwitch />
      <Loaded query={query}>
        {({ words }) =>
          words.length > 0 ? (
            <div className="panel stack">
              <KeptWordList words={words} />
              {query.hasNextPage && <Button onClick={() => query.fetchNextPage()}>Show older ones</Button>}
            </div>
          ) : (
            <EmptyState word="KEEP" title="Nothing kept yet" action={<ButtonLink href="/">Play a game</ButtonLink>}>
              When a game ends, the best words you missed become cards. You can also tap any word on a board to keep it.
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}

function KeepingSwitch(): ReactNode {
  const settings = useQuery({
    queryKey: ['keeping-settings'],
    queryFn: () => api.get<KeepingSettings>('/keeping/settings'),
  });
  const save = useMutation({
    mutationFn: (enabled: boolean) => api.put('/keeping/settings', { enabled }),
    onSettled: () => settings.refetch(),
  });
  if (!settings.data) return null;
  return (
    <Checkbox
      label="Keep the words I miss"
      hint="Up to five from each game, and any lost in Hangman. When this is off, only the words you tap are kept."
      checked={save.isPending ? save.variables : settings.data.enabled}
      onChange={(event) => save.mutate(event.target.checked)}
    />
  );
}
