import type { ReactNode } from 'react';
import type { AnalysedMove, AnalysedTurn } from '../../engine/analysis/analysis.ts';
import { tilesKept } from '../../engine/analysis/analysis.ts';
import { signed } from '../play/wording.ts';
import { type Judging, verdictOf } from './judging.ts';
import styles from './move-options.module.css';
import { describeMove, keptMoveOf } from './wording.ts';

interface MoveOptionsProps {
  readonly judging: Judging;
  readonly turn: AnalysedTurn;
  readonly shown: AnalysedMove;
  readonly onShow: (move: AnalysedMove) => void;
}

/** Each move once, with the first tag that fits it. */
function optionsOn(judging: Judging, turn: AnalysedTurn): { move: AnalysedMove; tag: string }[] {
  const verdict = verdictOf(judging, turn);
  const ofAll = judging.words === 'all';
  const tagged: [string, AnalysedMove | null | undefined][] = [
    ['Played', turn.played],
    [ofAll ? 'Best' : 'Better', verdict?.better],
    ['Kept', keptMoveOf(judging.details, turn)],
    ['New word', verdict?.stretch?.move],
    ['Everyday', ofAll ? turn.everyday : null],
    ...(ofAll ? turn.best : []).map((move): [string, AnalysedMove] => ['', move]),
  ];
  return tagged
    .flatMap(([tag, move]) => (move ? { move, tag } : []))
    .filter(({ move }, place, all) => all.findIndex((one) => one.move.notation === move.notation) === place);
}

/** The move played beside better ones. Against all words, each shows its equity and what it gains too. */
export function MoveOptions({ judging, turn, shown, onShow }: MoveOptionsProps): ReactNode {
  const { played } = turn;
  const inFull = judging.words === 'all';
  return (
    <ul aria-label="Moves" className={styles.moves}>
      {optionsOn(judging, turn).map(({ move, tag }) => {
        const { what, where } = describeMove(move);
        const leave = tilesKept(turn, move);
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
                <b>{move.score}</b> <span>points {inFull && move !== played && signed(move.score - played.score)}</span>
              </span>{' '}
              {inFull && move.equity !== null && (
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
