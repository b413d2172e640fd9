import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { AnalysisDetails } from '../../contract/analyses.ts';
import { counted } from '../../core/text.ts';
import { taskFor } from '../../engine/puzzles/wording.ts';
import { turnHref } from './wording.ts';

/** It names each lesson and not its answer, which the card is still to ask. */
export function BoardCardsHere({ details: { id, boardCards } }: { details: AnalysisDetails }): ReactNode {
  if (boardCards.length === 0) return null;
  return (
    <div>
      <h3>{counted(boardCards.length, 'board card')}</h3>
      <p className="muted small">For plays in words that you know. Each comes back on a new board.</p>
      <ul className="plain-list divided small">
        {boardCards.map(({ lesson, turnNumber }) => (
          <li key={lesson}>
            <Link href={turnHref(id, turnNumber, 'retry')}>
              Turn {turnNumber}: {taskFor(lesson)}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
