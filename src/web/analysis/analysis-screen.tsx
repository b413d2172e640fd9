import { type ReactNode, useState } from 'react';
import { Redirect, useParams, useSearchParams } from 'wouter';
import type { AnalysisDetails } from '../../contract/analyses.ts';
import { ApiError } from '../api/client.ts';
import { useAnalysis } from '../api/keeping.ts';
import { TopBar } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Overview } from './overview.tsx';
import { Retry } from './retry.tsx';
import { TurnView } from './turn-view.tsx';
import { keptMoveOf } from './wording.ts';

/** The address holds the place: see `turnHref`. */
export default function AnalysisScreen(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const query = useAnalysis(id);
  if (query.error instanceof ApiError && query.error.code === 'game-not-over') {
    return <Redirect href={`/games/${id}`} replace />;
  }
  return (
    <>
      {!query.data && <TopBar title="Analysis" back={{ href: '/', label: 'Home' }} />}
      <Loaded query={query}>{(details) => <Place details={details} />}</Loaded>
    </>
  );
}

function Place({ details }: { details: AnalysisDetails }): ReactNode {
  const [search] = useSearchParams();
  const [seat, setSeat] = useState<number>();
  const turn = details.review.turns[Number(search.get('turn')) - 1];
  if (!turn) return <Overview details={details} seat={seat ?? details.yourSeats[0] ?? 0} onSeat={setSeat} />;
  if (search.has('retry') && turn.cgp) return <Retry key={turn.number} details={details} turn={turn} />;
  const kept = search.has('played') ? undefined : keptMoveOf(details, turn);
  const first = search.has('best') ? turn.best[0] : kept;
  return <TurnView details={details} turn={turn} first={first ?? turn.played} />;
}
