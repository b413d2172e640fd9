import type { ReactNode } from 'react';
import type { AnalysisDetails } from '../../contract/analyses.ts';
import { TileWord } from '../ui/tile.tsx';
import styles from './overview.module.css';
import { describeMove, isWellPlayed, isYou, nameOf } from './wording.ts';

interface SummaryProps {
  readonly details: AnalysisDetails;
  readonly seat: number;
  readonly onSeat: (seat: number) => void;
}

/** The final scores, which also choose whose game the page tells, and what went well in it. */
export function Summary({ details, seat, onSeat }: SummaryProps): ReactNode {
  const { players, turns, adjustments = [] } = details.review;
  const own = turns.filter((turn) => turn.seat === seat);
  const { judgedTurns = 0, equityLoss = 0 } = players[seat] ?? {};
  const [finest] = own
    .flatMap(({ played, withdrawn }) => (played.kind === 'play' && !withdrawn ? played : []))
    .toSorted((a, b) => b.score - a.score);
  const word = finest && describeMove(finest).what;

  return (
    <section aria-label="Summary" className={`panel ${styles.panel}`}>
      <fieldset aria-label="Whose game to look at" className={styles.players}>
        {players.map(({ score }, place) => (
          <button key={place} type="button" aria-pressed={place === seat} onClick={() => onSeat(place)}>
            <span>{nameOf(details, place)}</span> <b>{score}</b>
          </button>
        ))}
      </fieldset>
      {adjustments.map(
        ({ seat: place, reason }) => reason === 'resigned' && <p key={place}>{nameOf(details, place)} resigned.</p>,
      )}
      {finest && word && (
        <p className={styles.finest}>
          <span className="muted small">{isYou(details, seat) ? 'Your' : 'Their'} top word</span>
          <TileWord word={word} tone="fresh" size={`min(2rem, ${14.5 / word.length}rem)`} />
          <b>+{finest.score}</b>
        </p>
      )}
      {judgedTurns > 0 && (
        <dl className={styles.figures}>
          <div>
            <dt>turns at or near the best</dt>
            <dd>
              {own.filter(isWellPlayed).length} of {judgedTurns}
            </dd>
          </div>
          <div>
            <dt>equity lost per turn</dt>
            <dd>{(equityLoss / judgedTurns).toFixed(1)}</dd>
          </div>
        </dl>
      )}
    </section>
  );
}
