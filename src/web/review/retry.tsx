import { useMutation } from '@tanstack/react-query';
import { Lightbulb, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Attempt, ReviewedTurn } from '../../engine/review/review.ts';
import type { AttemptRequest, ReviewDetails } from '../../server/api/keeping/schemas.ts';
import { api, messageOf } from '../api/client.ts';
import { recall } from '../draft/draft.ts';
import { DraftBoard } from '../draft/draft-board.tsx';
import { DragArea } from '../draft/drag.tsx';
import { Preview } from '../draft/preview.tsx';
import { Rack } from '../draft/rack.tsx';
import { TypedMove } from '../draft/typed-move.tsx';
import { useDraft } from '../draft/use-draft.ts';
import { Button, ButtonLink, IconButton } from '../ui/button.tsx';
import { TopBar } from '../ui/page.tsx';
import { Notice } from '../ui/states.tsx';
import styles from './review.module.css';
import { describeMove, turnHref } from './wording.ts';

const TONES = { best: 'good', better: 'accent', same: 'plain', worse: 'warn' } as const;

/** A turn as a puzzle: the same board and rack, and as many tries as one likes. */
export function Retry({ details, turn }: { details: ReviewDetails; turn: ReviewedTurn }): ReactNode {
  const drafting = useDraft(details.review.ruleset, turn.board, turn.rack);
  const { trial } = drafting.draft;
  const [tried, setTried] = useState<typeof trial>();
  const [cluesShown, setCluesShown] = useState(0);
  const attempt = useMutation({
    mutationFn: (move: AttemptRequest) =>
      api.post<Attempt>(`/reviews/${details.id}/turns/${turn.number}/attempts`, move),
    onMutate: () => setTried(trial),
    onError() {},
  });
  // A verdict stands only while the tiles that earned it do.
  const { data: verdict, error } = tried === trial ? attempt : { data: undefined, error: null };
  const clues = cluesFor(turn);
  const answer = turnHref(details.id, turn.number);
  const check = (): void =>
    attempt.mutate({ kind: 'play', tiles: trial.map(({ x, y, letter }) => ({ x, y, letter })) });

  return (
    <DragArea drafting={drafting}>
      <TopBar title={`Turn ${turn.number} again`} back={{ href: answer, label: 'Back to the turn' }}>
        <ButtonLink variant="quiet" size="small" href={answer}>
          Answer
        </ButtonLink>
      </TopBar>
      <div className={styles.split}>
        <div className={styles.board}>
          <DraftBoard drafting={drafting} refused={error !== null} onPlay={check} />
        </div>
        <div className={styles.side} data-tight>
          <div role="status">{verdict && <Notice tone={TONES[verdict.verdict]}>{verdict.text}</Notice>}</div>
          {!verdict && (
            <Preview drafting={drafting} refusal={error ? messageOf(error) : undefined}>
              {clues[cluesShown - 1] ?? `Can you beat ${describeMove(turn.played).what}, for ${turn.played.score}?`}
            </Preview>
          )}
          <Rack drafting={drafting} />
          <div className={styles.controls}>
            <IconButton icon={Undo2} label="Recall tiles" onClick={() => drafting.update(recall)} />
            <IconButton
              icon={Lightbulb}
              label="Clue"
              onClick={() => {
                drafting.update(recall);
                setCluesShown((shown) => (shown % clues.length) + 1);
              }}
            />
            <Button variant="primary" disabled={trial.length === 0} busy={attempt.isPending} onClick={check}>
              Check
            </Button>
          </div>
          <TypedMove
            drafting={drafting}
            onSubmit={async (text) => {
              attempt.mutate({ kind: 'typed', text });
              return false;
            }}
          />
        </div>
      </div>
    </DragArea>
  );
}

/** From vague to nearly the answer. */
function cluesFor({ best: [best] }: ReviewedTurn): string[] {
  if (best?.kind !== 'play') return ['The best move puts no tile on the board. Type it: -ABC exchanges A, B and C.'];
  const { what, where } = describeMove(best);
  return [
    `The best play scores ${best.score} with ${best.tiles.length} of your tiles.`,
    `It has ${what.length} letters and starts at ${where}.`,
    `It starts with ${what.slice(0, Math.ceil(what.length / 3))}, at ${where}.`,
  ];
}
