import { useMutation } from '@tanstack/react-query';
import { ChevronRight, Eye, Lightbulb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AnalysisDetails, AttemptRequest } from '../../contract/analyses.ts';
import type { AnalysedTurn } from '../../engine/analysis/analysis.ts';
import { api, messageOf } from '../api/client.ts';
import { recall } from '../draft/draft.ts';
import { DraftBoard } from '../draft/draft-board.tsx';
import { DragArea } from '../draft/drag.tsx';
import { Preview } from '../draft/preview.tsx';
import { Rack } from '../draft/rack.tsx';
import { RackTool, Tool, Tools } from '../draft/tools.tsx';
import { trialMove } from '../draft/trial-move.ts';
import { TypedMove } from '../draft/typed-move.tsx';
import { useDraft } from '../draft/use-draft.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { TopBar } from '../ui/page.tsx';
import { Notice } from '../ui/states.tsx';
import styles from './analysis.module.css';
import { cluesFor, describeMove, turnHref } from './wording.ts';

interface RetryProps {
  readonly details: AnalysisDetails;
  readonly turn: AnalysedTurn;
}

const TONES = { best: 'good', better: 'good', same: 'plain', worse: 'warn' } as const;

/** A turn as a puzzle: the same board and rack, and as many tries as one likes. */
export function Retry({ details, turn }: RetryProps): ReactNode {
  const drafting = useDraft(details.review.ruleset, turn.board, turn.rack);
  const { trial } = drafting.draft;
  const [tried, setTried] = useState<typeof trial>();
  const [cluesShown, setCluesShown] = useState(0);
  const attempt = useMutation({
    mutationFn: (move: AttemptRequest) => api.tryTurnAgain({ id: details.id, number: turn.number, ...move }),
    onMutate: () => setTried(trial),
    onError() {},
  });
  // A verdict stands only while the tiles that earned it do.
  const { data: verdict, error } = tried === trial ? attempt : { data: undefined, error: null };
  const clues = cluesFor(turn);
  const check = (): void => attempt.mutate(trialMove(drafting.draft));

  function showClue(): void {
    attempt.reset();
    drafting.update(recall);
    setCluesShown((shown) => (shown % clues.length) + 1);
  }

  return (
    <DragArea drafting={drafting}>
      <TopBar
        title={`Turn ${turn.number} again`}
        back={{ href: `/reviews/${details.id}`, label: 'The whole analysis' }}
      >
        <ButtonLink variant="quiet" size="small" icon={Eye} href={turnHref(details.id, turn.number, 'best')}>
          Answer
        </ButtonLink>
      </TopBar>
      <div className={styles.split} data-puzzle>
        <div className={styles.board}>
          <DraftBoard drafting={drafting} refused={error !== null} onPlay={check} />
        </div>
        <div className={styles.side}>
          <div className={styles.verdict}>
            <div role="status">
              {verdict && (
                <Notice tone={TONES[verdict.verdict]}>
                  {verdict.text} {verdict.isEstimate && 'This is an estimate.'}
                </Notice>
              )}
            </div>
            {!verdict && (
              <Preview drafting={drafting} refusal={error ? messageOf(error) : undefined}>
                {clues[cluesShown - 1] ?? challengeOf(turn)}
              </Preview>
            )}
          </div>
          <Rack drafting={drafting} />
          <Tools>
            <RackTool drafting={drafting} />
            <Tool icon={Lightbulb} onClick={showClue}>
              Clue
            </Tool>
            {verdict?.verdict === 'best' || verdict?.verdict === 'better' ? (
              <Onward details={details} turn={turn} />
            ) : (
              <Button variant="primary" disabled={!drafting.preview?.ok} busy={attempt.isPending} onClick={check}>
                Check
              </Button>
            )}
          </Tools>
          <TypedMove drafting={drafting} onSubmit={(text) => attempt.mutate({ kind: 'typed', text })} />
        </div>
      </div>
    </DragArea>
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
