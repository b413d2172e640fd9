import type { ReactNode } from 'react';
import { describeEmptyDay, describeHeld, type HeldCounts } from '../../cards/held-back.ts';
import { counted } from '../../core/text.ts';

/** What is left today, and what a setting holds back. `children` go between the two. */
export function TodayHeading({
  due,
  held,
  children,
}: {
  due: number;
  held: HeldCounts;
  children?: ReactNode;
}): ReactNode {
  const heldBack = describeHeld(held);
  return (
    <div>
      <h2>{due > 0 ? `${counted(due, 'card')} for today` : describeEmptyDay(held)}</h2>
      {children}
      {heldBack && <p className="muted small">{heldBack}</p>}
    </div>
  );
}
