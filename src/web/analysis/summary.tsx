import type { ReactNode } from 'react';
import { TileWord } from '../ui/tile.tsx';
import { type Words, WordsSwitch } from '../words/words-switch.tsx';
import { type Judging, verdictsOn } from './judging.ts';
import styles from './overview.module.css';
import { describeMove, isYou, nameOf } from './wording.ts';

interface SummaryProps {
  readonly judging: Judging;
  readonly seat: number;
  readonly onSeat: (seat: number) => void;
  readonly onWords: ((words: Words) => void) | undefined;
}

/** The final scores, which also choose whose game the page tells, and what went well in it. */
export function Summary({ judging, seat, onSeat, onWords }: SummaryProps): ReactNode {
  const { details, words } = judging;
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
            <dt>turns at or near the best{words === 'known' && ' in words you know'}</dt>
            <dd>
              {verdictsOn(judging, seat).filter(({ grade }) => grade !== 'short').length} of {judgedTurns}
            </dd>
          </div>
          {words === 'all' && (
            <div>
              <dt>equity lost per turn</dt>
              <dd>{(equityLoss / judgedTurns).toFixed(1)}</dd>
            </div>
          )}
        </dl>
      )}
      {judgedTurns > 0 && onWords && <WordsSwitch label="Compare with" words={words} onWords={onWords} />}
    </section>
  );
}
