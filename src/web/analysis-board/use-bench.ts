import { useMemo, useState } from 'react';
import type { PositionSetup } from '../../crossword/position.ts';
import { type PositionFault, positionFaults } from '../../crossword/position-faults.ts';
import { type Moment, positionAt, replaySheet, type Step, turnAt } from '../../crossword/sheet/sheet.ts';
import type { Work } from './work.ts';

const UNDO_STEPS = 100;

/** The work on the board, with all that follows from it. */
export interface Bench extends Work {
  readonly work: Work;
  readonly steps: readonly Step[];
  readonly moment: Moment;
  /** The player to move. */
  readonly seat: number;
  readonly rack: string;
  readonly position: PositionSetup;
  readonly faults: readonly PositionFault[];
  readonly goTo: (at: number) => void;
  /** Changes in a row with one `topic`, such as the keys typed into one box, are undone together. */
  readonly change: (work: Work, topic?: string) => void;
  readonly undo: (() => void) | undefined;
}

export function useBench(work: Work, setWork: (work: Work) => void): Bench {
  const { sheet, at } = work;
  const [past, setPast] = useState<readonly { work: Work; topic: string | undefined }[]>([]);
  const { steps, end } = useMemo(() => replaySheet(sheet), [sheet]);
  const moment = steps[at]?.before ?? end;
  const position = useMemo(() => positionAt(sheet, at, moment), [sheet, at, moment]);
  const faults = useMemo(() => positionFaults(position), [position]);
  const { seat, rack } = turnAt(sheet, at, moment);
  const last = past.at(-1);

  function change(next: Work, topic?: string): void {
    if (!topic || topic !== last?.topic) setPast([...past.slice(1 - UNDO_STEPS), { work, topic }]);
    setWork(next);
  }

  function undo(): void {
    setPast(past.slice(0, -1));
    if (last) setWork(last.work);
  }

  const goTo = (to: number): void => setWork({ ...work, at: Math.min(Math.max(to, 0), steps.length) });
  return { ...work, work, steps, moment, seat, rack, position, faults, goTo, change, undo: last && undo };
}
