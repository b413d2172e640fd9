import { ChevronRight, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnalysisDetails } from '../../contract/analyses.ts';
import type { AnalysedTurn } from '../../engine/analysis/analysis.ts';
import { api } from '../api/client.ts';
import { Puzzle } from '../puzzle/puzzle.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { TopBar } from '../ui/page.tsx';
import { cluesFor, describeMove, turnHref } from './wording.ts';

interface RetryProps {
  readonly details: AnalysisDetails;
  readonly turn: AnalysedTurn;
}

const TONES = { best: 'good', better: 'good', same: 'plain', worse: 'warn' } as const;

/** A turn as a puzzle: the same board and rack, and as many tries as one likes. */
export function Retry({ details, turn }: RetryProps): ReactNode {
  return (
    <>
      <TopBar
        title={`Turn ${turn.number} again`}
        back={{ href: `/reviews/${details.id}`, label: 'The whole analysis' }}
      >
        <ButtonLink variant="quiet" size="small" icon={Eye} href={turnHref(details.id, turn.number, 'best')}>
          Answer
        </ButtonLink>
      </TopBar>
      <Puzzle
        ruleset={details.review.ruleset}
        board={turn.board}
        rack={turn.rack}
        task={challengeOf(turn)}
        clues={cluesFor(turn)}
        judge={async (move) => {
          const { verdict, text, isEstimate } = await api.tryTurnAgain({
            id: details.id,
            number: turn.number,
            ...move,
          });
          return { tone: TONES[verdict], text: isEstimate ? `${text} This is an estimate.` : text };
        }}
        onward={<Onward details={details} turn={turn} />}
      />
    </>
  );
}

function challengeOf({ played, equityLoss }: AnalysedTurn): string {
  if (equityLoss === 0) return 'Can you find the best move?';
  if (played.kind !== 'play') return `Can you do better than ${played.kind === 'pass' ? 'a pass' : 'an exchange'}?`;
  return `Can you beat ${describeMove(played).what}, which scored ${played.score}?`;
}

/** From one key turn to the player's next, and from the last back to the analysis. */
function Onward({ details: { id, review }, turn }: RetryProps): ReactNode {
  const keyTurns = review.players[turn.seat]?.keyTurns ?? [];
  const place = keyTurns.findIndex(({ number }) => number === turn.number);
  const next = place < 0 ? undefined : keyTurns[place + 1];
  return (
    <ButtonLink variant="primary" href={next ? turnHref(id, next.number, 'retry') : `/reviews/${id}`}>
      {next ? 'Next puzzle' : 'Done'}
      <ChevronRight size="1.2em" />
    </ButtonLink>
  );
}
