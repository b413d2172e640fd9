import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { keptWordsChanged } from '../api/keeping.ts';
import { useLiveEvent } from '../api/live.ts';
import { useUser } from '../api/session.ts';
import { PractiseButton } from '../play/practise-button.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { KeepingSwitch } from '../words/keeping-switch.tsx';
import { KeptWordList } from '../words/kept-word-list.tsx';

export default function KeptWordsScreen(): ReactNode {
  const user = useUser();
  const query = useInfiniteQuery({
    queryKey: ['kept-words', 'all'],
    queryFn: ({ pageParam }) => api.listKeptWords({ offset: pageParam }),
    initialPageParam: 0,
    getNextPageParam: (page) => page.nextOffset,
    select: ({ pages }) => ({ deckId: pages[0]?.deckId, words: pages.flatMap((page) => page.words) }),
    enabled: user !== null,
  });
  useLiveEvent('words-kept', keptWordsChanged);
  const study = query.data?.words[0] && (
    <>
      <ButtonLink variant="primary" href={`/study/${query.data.deckId}`}>
        Study them
      </ButtonLink>
      <PractiseButton />
    </>
  );
  return (
    <Page title="Kept words" back={{ href: '/study', label: 'Study' }} actions={study} narrow>
      {!user || query.data?.words.length === 0 ? (
        <EmptyState word="KEEP" title="Nothing kept yet" action={<ButtonLink href="/">Play a game</ButtonLink>}>
          When a game ends, the best words you missed become cards. You can also tap any word on a board to keep it.
        </EmptyState>
      ) : (
        <Loaded query={query}>
          {({ words }) => (
            <div className="panel stack">
              <KeptWordList words={words} />
              {query.hasNextPage && (
                <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
                  Show older ones
                </Button>
              )}
            </div>
          )}
        </Loaded>
      )}
      {user && <KeepingSwitch />}
    </Page>
  );
}
