import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { scoreKept } from '../../engine/review/turn-facts.ts';
import type { ReviewDetails } from '../../server/api/keeping/schemas.ts';
import { IconLink } from '../ui/button.tsx';
import { Badge } from '../ui/states.tsx';
import styles from './overview.module.css';
import { describeMove, isYou, nameOf, turnHref, verdictOn } from './wording.ts';

/** Every turn of one player, with how far it fell short. Each can be opened, or tried as a puzzle. */
export function ScoreSheet({ details, seat }: { details: ReviewDetails; seat: number }): ReactNode {
  const turns = details.review.turns.filter((turn) => turn.seat === seat);
  if (turns.length === 0) return null;
  return (
    <section aria-label="Every turn" className={`panel ${styles.panel}`}>
      <h2>{isYou(details, seat) ? 'Your' : `${nameOf(details, seat)}’s`} turns</h2>
      <ol className={`plain-list ${styles.sheet}`}>
        {turns.map((turn) => {
          const { number, played, withdrawn, cgp } = turn;
          const { text, tone } = verdictOn(turn);
          const { what } = describeMove(played);
          return (
            <li key={number}>
              <Link href={turnHref(details.id, number, 'played')}>
                <span className="muted small">
                  <span className="visually-hidden">Turn </span>
                  {number}
                </span>{' '}
                <b>{withdrawn ? <s>{what}</s> : what}</b> <span>+{scoreKept(turn)}</span>{' '}
                <Badge tone={tone}>{text}</Badge>
              </Link>
              {cgp && (
                <IconLink
                  icon={Puzzle}
                  label={`Try turn ${number} again`}
                  href={turnHref(details.id, number, 'retry')}
                />
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
