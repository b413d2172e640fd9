import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { makeResults } from '../../cards/results.ts';
import type { Round } from '../../cards/round.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Badge } from '../ui/states.tsx';
import styles from './study.module.css';

export function RoundResults({ round, onAgain }: { round: Round; onAgain: () => void }): ReactNode {
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(makeResults(round))}`;
  return (
    <div className={styles.sheet}>
      <div role="status" className="panel stack">
        <h2 className={styles.score}>
          {round.percentCorrect}%
          <small className="muted">
            {round.numberCorrect} of {round.numberTried} right at the first try
          </small>
        </h2>
        <div className={styles.tools}>
          <Button variant="primary" onClick={onAgain}>
            Play again
          </Button>
          <ButtonLink icon={Download} href={file} download="results.txt">
            Download results
          </ButtonLink>
        </div>
      </div>
      <ol aria-label="Your answers" className={`panel plain-list ${styles.guesses}`}>
        {round.guesses.map(({ card, response, correct }, place) => (
          <li key={place}>
            <div>
              <b dir="auto">{card.question}</b>
              <p dir="auto" className="muted">
                {card.answer} {!correct && response && <del>{response}</del>}
              </p>
            </div>
            <Badge tone={correct ? 'good' : 'bad'}>{correct ? 'Right' : 'Missed'}</Badge>
          </li>
        ))}
      </ol>
    </div>
  );
}
