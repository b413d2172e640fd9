import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnalysisDetails } from '../../contract/analyses.ts';
import { ButtonLink } from '../ui/button.tsx';
import { TopBar } from '../ui/page.tsx';
import { EmptyState, Notice } from '../ui/states.tsx';
import styles from './analysis.module.css';
import { AnalysisBoard } from './analysis-board.tsx';
import { KeptHere, WhichPlayer } from './kept-here.tsx';
import { KeyTurns, keyTurnsOf } from './key-turns.tsx';
import { ScoreChart } from './score-chart.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import { Summary } from './summary.tsx';
import { turnHref } from './wording.ts';

interface OverviewProps {
  readonly details: AnalysisDetails;
  /** Whose game is looked at. */
  readonly seat: number;
  readonly onSeat: (seat: number) => void;
}

export function Overview({ details, seat, onSeat }: OverviewProps): ReactNode {
  const { id, gameId, review } = details;
  const last = review.turns.at(-1);
  const back = gameId ? { href: `/games/${gameId}`, label: 'The game' } : { href: '/reviews', label: 'Game files' };
  return (
    <>
      <TopBar title="Analysis" back={back}>
        {last && (
          <ButtonLink variant="quiet" size="small" href={turnHref(id, 1, 'played')}>
            Step through
            <ChevronRight size="1.2em" />
          </ButtonLink>
        )}
      </TopBar>
      {last ? (
        <div className={styles.split} data-overview>
          <div className={styles.side}>
            {!gameId && details.yourSeats.length === 0 && <WhichPlayer details={details} />}
            <Summary details={details} seat={seat} onSeat={onSeat} />
            <KeyTurns details={details} seat={seat} />
            {details.yourSeats.length > 0 && <KeptHere details={details} />}
            <ScoreChart details={details} marked={keyTurnsOf(review, seat)} />
            <ScoreSheet details={details} seat={seat} />
            {review.warnings.map((warning) => (
              <Notice key={warning} tone="warn">
                {warning}
              </Notice>
            ))}
          </div>
          <AnalysisBoard
            details={details}
            board={last.board}
            move={last.withdrawn ? undefined : last.played}
            mark="last"
          />
        </div>
      ) : (
        <EmptyState word="NIL" title="Nothing to analyse" action={<ButtonLink href="/">Go home</ButtonLink>}>
          This game ended before anyone moved.
        </EmptyState>
      )}
    </>
  );
}
