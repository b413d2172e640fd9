import { type ReactNode, useState } from 'react';
import { Card } from '../../cards/card.ts';
import { Deck } from '../../cards/deck.ts';
import type { Guess } from '../../cards/guess.ts';
import { Round } from '../../cards/round.ts';
import { checkTyped } from '../../cards/typed-answer.ts';
import type { RoundCard } from '../../server/api/study/schemas.ts';
import { Button } from '../ui/button.tsx';
import { AnswerBox } from './answer-box.tsx';
import { CardSides } from './card-face.tsx';
import { CardStage } from './card-stage.tsx';
import { RoundResults } from './round-results.tsx';
import styles from './study.module.css';
import { useKeys } from './use-keys.ts';
import { Verdict } from './verdict.tsx';

interface RoundPlayProps {
  readonly cards: readonly RoundCard[];
  readonly untilCorrect: boolean;
  readonly onAgain: () => void;
}

function toCard({ text: { front, answers } }: RoundCard): Card {
  return new Card({ question: front, answer: answers[0] ?? '', alternatives: answers.slice(1) });
}

export function RoundPlay({ cards, untilCorrect, onAgain }: RoundPlayProps): ReactNode {
  const [round] = useState(() => new Round(new Deck(cards.map(toCard)), { untilCorrect }));
  /** The round moves on at a guess, while the screen stays to show its answer. */
  const [shown, setShown] = useState<{ number?: number; asked: number; guess?: Guess }>({ number: 1, asked: 0 });
  const { number, asked, guess } = shown;
  const card = number === undefined ? undefined : cards[number - 1];
  const moveOn = (): void => setShown({ number: round.currentCardNumber, asked: asked + 1 });
  useKeys({ enter: guess && moveOn });

  if (!card) return <RoundResults round={round} onAgain={onAgain} />;
  return (
    <>
      <div className={styles.status}>
        <span className="muted small">
          Card {number} of {cards.length} · {round.numberCorrect} right
        </span>
        <Button variant="quiet" size="small" disabled={round.numberTried === 0} onClick={() => setShown({ asked })}>
          Finish now
        </Button>
      </div>
      <CardStage key={asked} turned={guess !== undefined}>
        <CardSides html={card.html} turned={guess !== undefined} autoplay />
        {!guess && <AnswerBox onAnswer={(response) => setShown({ ...shown, guess: round.recordGuess(response) })} />}
      </CardStage>
      <div className={styles.dock}>
        <div role="status">
          {guess && (
            <Verdict
              checked={{
                ...checkTyped(guess.response, card.text.answers),
                verdict: guess.correct ? 'correct' : 'wrong',
              }}
            />
          )}
        </div>
        {guess && (
          <Button variant="primary" size="large" className={styles.wide} autoFocus onClick={moveOn}>
            {round.currentCard ? 'Next card' : 'See your score'}
          </Button>
        )}
      </div>
    </>
  );
}
