import type { ReactNode } from 'react';
import { Redirect, useParams, useSearchParams } from 'wouter';
import type { ReviewDetails } from '../../server/api/keeping/schemas.ts';
import { ApiError } from '../api/client.ts';
import { useReview } from '../keeping/kept-queries.ts';
import { TopBar } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Overview } from './overview.tsx';
import { Retry } from './retry.tsx';
import { TurnView } from './turn-view.tsx';

/** The address holds the place: `?turn=7` shows a turn, and `&retry` makes a puzzle of it. */
export default function ReviewScreen(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const query = useReview(id);
  if (query.error instanceof ApiError && query.error.code === 'game-not-over') {
    return <Redirect href={`/games/${id}`} replace />;
  }
  return (
    <>
      {!query.data && <TopBar title="Review" back={{ href: '/', label: 'Home' }} />}
      <Loaded query={query}>{(details) => <Place details={details} />}</Loaded>
    </>
  );
}

function Place({ details }: { details: ReviewDetails }): ReactNode {
  const [search] = useSearchParams();
  const turn = details.review.turns[Number(search.get('turn')) - 1];
  if (!turn) return <Overview details={details} />;
  if (search.has('retry') && turn.cgp) return <Retry key={turn.number} details={details} turn={turn} />;
  return <TurnView details={details} turn={turn} />;
}
