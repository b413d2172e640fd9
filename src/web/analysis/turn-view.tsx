import { BookOpen, ChevronLeft, ChevronRight, Puzzle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { AnalysisDetails } from '../../contract/analyses.ts';
import type { AnalysedMove, AnalysedTurn } from '../../engine/analysis/analysis.ts';
import { Button, ButtonLink, IconButton } from '../ui/button.tsx';
import { TopBar } from '../ui/page.tsx';
import { Badge, Notice } from '../ui/states.tsx';
import { useKeyDown } from '../ui/use-key-down.ts';
import { MeaningDialog } from '../words/meaning-dialog.tsx';
import styles from './analysis.module.css';
import { AnalysisBoard, TurnRack } from './analysis-board.tsx';
import { MoveOptions } from './move-options.tsx';
import { ScoreChart } from './score-chart.tsx';
import { BASIS_NOTES, keptMoveOf, nameOf, tellAlternative, tellTurn, turnHref, verdictOn } from './wording.ts';

interface TurnProps {
  readonly details: AnalysisDetails;
  readonly turn: AnalysedTurn;
}

/** `first` is the move on the board until another is chosen. */
export function TurnView({ details, turn, first }: TurnProps & { first: AnalysedMove }): ReactNode {
  const { id, review } = details;
  const [choice, setChoice] = useState<{ number: number; move: AnalysedMove }>();
  const [explaining, setExplaining] = useState(false);
  const shown = choice?.number === turn.number ? choice.move : first;
  const isPlayed = shown.notation === turn.played.notation;
  const verdict = verdictOn(turn);
  const step = useStepping({ details, turn });

  return (
    <>
      <TopBar
        title={`Turn ${turn.number} of ${review.turns.length}`}
        back={{ href: `/reviews/${id}`, label: 'The whole analysis' }}
      >
        <IconButton icon={ChevronLeft} label="Previous turn" disabled={turn.number === 1} onClick={() => step(-1)} />
        <IconButton icon={ChevronRight} label="Next turn" onClick={() => step(1)} />
      </TopBar>
      <div className={styles.split} data-pinned>
        <AnalysisBoard details={details} board={turn.board} move={shown} mark={isPlayed ? 'last' : 'good'} />
        <div className={styles.side}>
          <div className={styles.mover}>
            <h2>{nameOf(details, turn.seat)}</h2>
            <Badge tone={verdict.tone}>{verdict.text}</Badge>
            <TurnRack ruleset={review.ruleset} rack={turn.rack} />
          </div>
          <MoveOptions
            key={turn.number}
            turn={turn}
            kept={keptMoveOf(details, turn)}
            shown={shown}
            onShow={(move) => setChoice({ number: turn.number, move })}
          />
          <p role="status" className={styles.telling}>
            {isPlayed ? tellTurn(details, turn) : (lessonOn({ details, turn }, shown) ?? tellAlternative(turn, shown))}
          </p>
          <div className={styles.buttons}>
            {turn.cgp && (
              <ButtonLink variant="primary" icon={Puzzle} href={turnHref(id, turn.number, 'retry')}>
                Try this turn again
              </ButtonLink>
            )}
            {shown.kind === 'play' && (
              <Button icon={BookOpen} onClick={() => setExplaining(true)}>
                Meaning
              </Button>
            )}
          </div>
          {turn.unlistedWords.length > 0 && (
            <Notice tone="warn">
              Not in {details.wordList}: {turn.unlistedWords.join(', ')}.
            </Notice>
          )}
          <p className="muted small">{BASIS_NOTES[turn.basis]}</p>
          <ScoreChart details={details} marked={[turn]} />
        </div>
      </div>
      {explaining && shown.kind === 'play' && (
        <MeaningDialog
          on="analysis"
          id={id}
          words={shown.words.map(({ word }) => word.toUpperCase())}
          onClose={() => setExplaining(false)}
        />
      )}
    </>
  );
}

/** What the analysis itself says on the best move of a key turn. */
function lessonOn({ details, turn }: TurnProps, shown: AnalysedMove): string | undefined {
  if (shown.notation !== turn.best[0]?.notation) return undefined;
  return details.review.players[turn.seat]?.keyTurns.find(({ number }) => number === turn.number)?.text;
}

/** Steps to a neighbouring turn, also by the arrow keys. A step past the last turn leads back to the overview. */
function useStepping({ details: { id, review }, turn }: TurnProps): (by: number) => void {
  const [, navigate] = useLocation();
  function step(by: number): void {
    const number = Math.max(1, turn.number + by);
    navigate(number > review.turns.length ? `/reviews/${id}` : turnHref(id, number, 'played'), { replace: true });
  }
  useKeyDown((event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.defaultPrevented && !event.altKey && !document.querySelector('dialog[open]')) step(by);
  });

  return step;
}
