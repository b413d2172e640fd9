import type { ReactNode } from 'react';
import type { ReviewedMove, ReviewedTurn } from '../../engine/review/review.ts';
import { Badge } from '../ui/states.tsx';
import styles from './review.module.css';
import { describeMove } from './wording.ts';

interface MoveOptionsProps {
  readonly turn: ReviewedTurn;
  readonly shown: ReviewedMove;
  readonly onShow: (move: ReviewedMove) => void;
}

/** The move played among the best few, each with what it gains on the one played. */
export function MoveOptions({ turn, shown, onShow }: MoveOptionsProps): ReactNode {
  const { played, best, everyday } = turn;
  const moves = [
    ...new Map([played, ...best, ...(everyday ? [everyday] : [])].map((move) => [move.notation, move])).values(),
  ];
  const is = (move: ReviewedMove, other: ReviewedMove | null | undefined): boolean => move.notation === other?.notation;
  const gain = (difference: number, digits: number): string =>
    `${difference < 0 ? '−' : '+'}${Math.abs(difference).toFixed(digits)}`;

  return (
    <table className={styles.moves}>
      <thead>
        <tr>
          <th>Move</th>
          <th>Points</th>
          <th>{turn.basis === 'estimate' ? 'Estimate' : 'Equity'}</th>
        </tr>
      </thead>
      <tbody>
        {moves.map((move) => {
          const { what, where } = describeMove(move);
          const isPlayed = is(move, played);
          return (
            <tr key={move.notation} data-shown={is(move, shown) || undefined}>
              <td>
                <button type="button" aria-pressed={is(move, shown)} onClick={() => onShow(move)}>
                  <b>{what}</b> <small>{where}</small>
                </button>{' '}
                {isPlayed && <Badge>Played</Badge>} {is(move, best[0]) && <Badge tone="good">Best</Badge>}{' '}
                {is(move, everyday) && <Badge tone="accent">Everyday</Badge>}
              </td>
              <td>
                {move.score} {!isPlayed && <small>{gain(move.score - played.score, 0)}</small>}
              </td>
              <td>
                {move.equity?.toFixed(1) ?? '–'}{' '}
                {!isPlayed && <small>{gain((move.equity ?? 0) - (played.equity ?? 0), 1)}</small>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
