import type { ReactNode } from 'react';
import type { Review } from '../../engine/review/review.ts';
import { Chart, Plot } from '../progress/chart.tsx';
import styles from './review.module.css';

/** Each player's line has its own dashes as well as its own colour. */
export function ScoreChart({ review: { players, turns } }: { review: Review }): ReactNode {
  const totals = [players.map(() => 0), ...turns.map((turn) => turn.totals), players.map(({ score }) => score)];
  const top = 100 * Math.max(1, Math.ceil(Math.max(...totals.flat()) / 100));
  const points = (seat: number): string =>
    totals.map((row, step) => `${step},${top - Math.max(0, row[seat] ?? 0)}`).join(' ');
  return (
    <Chart
      title="The score"
      summary={players.map(({ name, score }) => `${name} ${score}`).join(', ')}
      columns={['After turn', ...players.map(({ name }) => name)]}
      rows={totals.slice(1).map((row, index) => [index < turns.length ? index + 1 : 'End', ...row])}
    >
      <Plot scale={['0', `${top / 2}`, `${top}`]} labels={['Start', 'End']}>
        <svg aria-hidden viewBox={`0 0 ${totals.length - 1} ${top}`} preserveAspectRatio="none">
          {[...players.keys()].map((seat) => (
            <polyline key={seat} className={styles.line} data-seat={seat} points={points(seat)} />
          ))}
        </svg>
      </Plot>
      <div className={`row ${styles.legend}`}>
        {[...players.entries()].map(([seat, { name }]) => (
          <span key={seat} className="row">
            <svg aria-hidden width={26} height={8}>
              <polyline className={styles.line} data-seat={seat} points="0,4 26,4" />
            </svg>
            {name}
          </span>
        ))}
      </div>
    </Chart>
  );
}
