import { useInfiniteQuery } from '@tanstack/react-query';
import { Layers } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import type { Reply } from '../../contract/contract.ts';
import { counted } from '../../core/text.ts';
import { api, messageOf } from '../api/client.ts';
import { ensurePlayer } from '../api/session.ts';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { EmptyState, Loading, Notice } from '../ui/states.tsx';
import { Definition } from '../words/definition.tsx';
import { MakeDeckDialog } from './make-deck-dialog.tsx';
import { type Search, SearchForm, searchIn } from './search-form.tsx';
import styles from './word-search.module.css';

export default function WordSearchScreen(): ReactNode {
  const [address, setAddress] = useSearchParams();
  const search = searchIn(address);
  return (
    <Page title="Find words" back={{ href: '/study', label: 'Study' }}>
      <div className={styles.layout}>
        <SearchForm search={search} onSearch={setAddress} />
        {address.size > 0 && (
          <div key={String(address)} ref={bringIntoView} className={styles.results}>
            <Results search={search} />
          </div>
        )}
      </div>
    </Page>
  );
}

/** On a phone the form fills the screen. */
function bringIntoView(results: HTMLElement | null): void {
  if (results && results.getBoundingClientRect().top > window.innerHeight / 2) results.scrollIntoView();
}

function Results({ search }: { search: Search }): ReactNode {
  const [isMaking, setMaking] = useState(false);
  const query = useInfiniteQuery({
    queryKey: ['word-search', search],
    queryFn: ({ pageParam }) => ensurePlayer().then(() => api.searchWords({ ...search, offset: pageParam })),
    initialPageParam: 0,
    getNextPageParam: (page) => page.nextOffset,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const [first] = query.data?.pages ?? [];
  const failure = query.isError && (
    <Notice tone="bad">
      {messageOf(query.error)}{' '}
      <Button size="small" onClick={() => (first ? query.fetchNextPage() : query.refetch())}>
        Try again
      </Button>
    </Notice>
  );
  if (!first) return <section aria-label="Results">{failure || <Loading />}</section>;
  const leftOut = first.leftOut > 0 && `${counted(first.leftOut, 'offensive word')} left out.`;
  if (first.total === 0) {
    return (
      <div role="status">
        <EmptyState word="NONE" title="No word fits">
          {leftOut || 'Try fewer conditions, or a ? for a blank.'}
        </EmptyState>
      </div>
    );
  }
  return (
    <section aria-label="Results" className="panel stack">
      <div className={styles.found}>
        <p role="status">
          <b>{counted(first.total, 'word')}</b> <span className="muted small">{leftOut}</span>
        </p>
        <Button icon={Layers} onClick={() => setMaking(true)}>
          Make a deck
        </Button>
      </div>
      <ol className={`plain-list ${styles.words}`}>
        {query.data?.pages
          .flatMap(({ words }) => words)
          .map((found, index) => (
            <FoundWord key={found.word} found={found} place={index + 1} />
          ))}
      </ol>
      {failure}
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          Show more
        </Button>
      )}
      {isMaking && <MakeDeckDialog search={search} total={first.total} onClose={() => setMaking(false)} />}
    </section>
  );
}

function FoundWord({ found, place }: { found: Reply<'searchWords'>['words'][number]; place: number }): ReactNode {
  const { word, meaning, hooks, chance, worth } = found;
  const notation = chance > 1e-6 ? 'standard' : 'compact';
  const odds = (1 / chance).toLocaleString('en-US', { maximumSignificantDigits: 3, notation, compactDisplay: 'long' });
  return (
    <li>
      <span className="muted small">{place}</span>
      <div>
        <p className={styles.word}>
          <Hooks side="Before it" letters={hooks.front} />
          <b>{word}</b>
          <Hooks side="After it" letters={hooks.back} />
        </p>
        {meaning && (
          <p className="small">
            <Definition text={meaning} />
          </p>
        )}
        <p className="muted small">
          {chance > 0 ? `1 draw in ${odds}` : 'Needs a blank'}
          {worth >= 0.005 && ` · worth ${worth.toFixed(2)} points a game`}
        </p>
      </div>
    </li>
  );
}

function Hooks({ side, letters }: { side: string; letters: string }): ReactNode {
  if (letters === '') return null;
  return (
    <span className="muted small" title={`${side} can go any one of these`}>
      <span className="visually-hidden">{side}: </span>
      {letters.toLowerCase()}
    </span>
  );
}
