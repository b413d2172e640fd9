import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { AnalysisDetails } from '../../contract/analyses.ts';
import type { DeeperDetails } from '../../contract/deeper.ts';
import { mistakesAmong } from '../../engine/deeper/deep-turn.ts';
import { percent } from '../../engine/deeper/wording.ts';
import { Chart, Plot } from '../ui/chart.tsx';
import styles from './deeper.module.css';
import { deeperHref } from './deeper-look.ts';
import lines from './score-chart.module.css';
import { isYou, nameOf } from './wording.ts';

/** More numbers would cover each other on a phone. */
const MARKED_MISTAKES = 3;
const SOURCES = { table: 'By the score', weighed: 'Played out', exact: 'Exact' };

interface ChanceChartProps {
  readonly details: AnalysisDetails;
  readonly look: DeeperDetails;
  /** Whose chance is drawn. */
  readonly seat: number;
}

/** A press opens the turn under it. The keyboard has the same links in the table. */
export function ChanceChart({ details, look, seat }: ChanceChartProps): ReactNode {
  const points = look.chances.map(({ chance, source }, at) => ({
    number: at + 1,
    chance: seat === 0 ? chance : 1 - chance,
    source,
  }));
  const steps = points.length;
  const line = ['0,0.5', ...points.map(({ number, chance }) => `${number},${1 - chance}`)].join(' ');
  const across = (step: number): string => `${(100 * step) / steps}%`;
  const marked = mistakesAmong(look.turns)
    .slice(0, MARKED_MISTAKES)
    .flatMap(({ number }) => points[number - 1] ?? []);
  const whose = isYou(details, seat) ? 'Your' : `${nameOf(details, seat)}’s`;

  return (
    <Chart
      title="Chance of winning"
      summary={`${whose} chance after each turn.${marked.length > 0 ? ' The numbers mark the biggest mistakes.' : ''}`}
      columns={['After', 'Chance', 'Figure']}
      rows={points.map(({ number, chance, source }) => [
        <Link key={number} href={deeperHref(details.id, number)}>
          Turn {number}
        </Link>,
        percent(chance, source === 'exact'),
        SOURCES[source],
      ])}
    >
      <Plot scale={['0%', '50%', '100%']} labels={['Start', 'End']}>
        <svg aria-hidden viewBox={`0 0 ${steps} 1`} preserveAspectRatio="none">
          <polygon className={styles.area} points={`${line} ${steps},0.5`} />
          <polyline className={lines.line} points={line} />
        </svg>
        {points.map(({ number }) => (
          <Link key={number} tabIndex={-1} href={deeperHref(details.id, number)}>
            <rect className={styles.column} x={across(number - 0.5)} width={across(1)} height="100%" />
          </Link>
        ))}
        {marked.toReversed().map(({ number, chance }) => {
          const [x, y] = [across(number), `${100 * (1 - chance)}%`];
          return (
            <Link key={number} tabIndex={-1} href={deeperHref(details.id, number)} className={lines.mark}>
              <circle cx={x} cy={y} r={10} />
              <text x={x} y={y}>
                {number}
              </text>
            </Link>
          );
        })}
      </Plot>
    </Chart>
  );
}
