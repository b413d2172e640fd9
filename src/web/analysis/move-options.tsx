import type { ReactNode } from 'react';
import type { AnalysedMove, AnalysedTurn } from '../../engine/analysis/analysis.ts';
import { tilesKept } from '../../engine/analysis/analysis.ts';
import { signed } from '../play/wording.ts';
import styles from './move-options.module.css';
import { describeMove } from './wording.ts';

interface MoveOptionsProps {
  readonly turn: AnalysedTurn;
  readonly kept: AnalysedMove | undefined;
  readonly shown: AnalysedMove;
  readonly onShow: (move: AnalysedMove) => void;
}

function tagOf({ turn, kept }: MoveOptionsProps, { notation }: AnalysedMove): string | undefined {
  const { played, best, everyday, equityLoss } = turn;
  if (notation === played.notation) return 'Played';
  // The move played can equal the best in the list, or beat it with a word that the list lacks.
  if (notation === best[0]?.notation && equityLoss !== 0) return 'Best';
  if (notation === kept?.notation) return 'Kept';
  return notation === everyday?.notation ? 'Everyday' : undefined;
}

/** The move played beside the best few, each with what it gains on the one played. */
export function MoveOptions(props: MoveOptionsProps): ReactNode {
  const { turn, kept, shown, onShow } = props;
  const { played, best, everyday } = turn;
  const listed = [played, best[0], kept, everyday, ...best].flatMap((move) => move ?? []);
  const moves = listed.filter((move, place) => listed.findIndex((one) => one.notation === move.notation) === place);

  return (
    <ul aria-label="Moves" className={styles.moves}>
      {moves.map((move) => {
        const { what, where } = describeMove(move);
        const leave = tilesKept(turn, move);
        const tag = tagOf(props, move);
        return (
          <li key={move.notation}>
            <button type="button" aria-pressed={move.notation === shown.notation} onClick={() => onShow(move)}>
              <span className={styles.what}>
                <b>{what}</b>{' '}
                {tag && (
                  <span className={styles.tag} data-tag={tag}>
                    {tag}
                  </span>
                )}
              </span>{' '}
              <span className={styles.where}>{[where, leave && `keeps ${leave}`].filter(Boolean).join(' · ')}</span>{' '}
              <span className={styles.figure}>
                <b>{move.score}</b> <span>points {move !== played && signed(move.score - played.score)}</span>
              </span>{' '}
              {move.equity !== null && (
                <span className={styles.figure}>
                  <b>{move.equity.toFixed(1).replace('-', '−')}</b>{' '}
                  <span>
                    {turn.basis === 'estimate' ? 'estimate' : 'equity'}{' '}
                    {move !== played && signed(move.equity - (played.equity ?? 0), 1)}
                  </span>
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
