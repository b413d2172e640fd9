import type { ReactNode } from 'react';
import type { ImportReport } from '../../contract/imports.ts';
import { counted } from '../../core/text.ts';
import { noticesOf } from '../../tables/notices.ts';
import { Notice } from '../ui/states.tsx';
import { CONTROLS } from './column-picker.tsx';
import styles from './import.module.css';

export function cardCount({ added, updated, unchanged }: ImportReport): number {
  return added + updated + unchanged;
}

/** `12 new cards, 3 updated, 2 media files`. */
export function summary({ added, updated, unchanged, pastReviews, mergedReviews, mediaFiles }: ImportReport): string {
  // To somebody who brings their progress along, “new cards” would say that it is lost.
  const bringsHistory = pastReviews > 0 && updated + unchanged === 0;
  const parts = [
    bringsHistory
      ? `${counted(added, 'card')} with their due dates and ${counted(pastReviews, 'past review')}`
      : added > 0
        ? counted(added, 'new card')
        : 'No new cards',
    updated > 0 && counted(updated, 'updated', 'updated'),
    unchanged > 0 && counted(unchanged, 'unchanged', 'unchanged'),
    mergedReviews > 0 && `${counted(mergedReviews, 'review')} merged`,
    mediaFiles > 0 && counted(mediaFiles, 'media file'),
  ];
  return parts.filter(Boolean).join(', ');
}

export function Warnings({ report, namesControls }: { report: ImportReport; namesControls?: boolean }): ReactNode {
  if (report.warnings.length === 0) return null;
  return (
    <Notice tone="warn">
      <strong>Not carried over, or worth a look</strong>
      <ul className={styles.warnings}>
        {noticesOf(report).map(({ text, option }) => (
          <li key={text}>
            {text}
            {namesControls && option && option !== 'wordColumn' && ` To change that, use “${CONTROLS[option]}”.`}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function SampleCards({ report }: { report: ImportReport }): ReactNode {
  const rows = report.cards.map((card, index) => ({ ...card, number: index + 1 }));
  const more = cardCount(report) - rows.length;
  return (
    <div className="panel stack">
      <table className={`table ${styles.cards}`} aria-label="The first cards">
        <thead>
          <tr>
            <th>Front</th>
            <th>Back</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ number, front, back }) => (
            <tr key={number}>
              <td dir="auto">
                <div>{front}</div>
              </td>
              <td dir="auto">
                <div>{back}</div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more > 0 && <p className="muted small">… and {counted(more, 'more card')}</p>}
    </div>
  );
}
