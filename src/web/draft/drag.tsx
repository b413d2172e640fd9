import {
  DndContext,
  type DragMoveEvent,
  DragOverlay,
  type Modifier,
  PointerSensor,
  useDraggable,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { createContext, type ReactNode, useContext, useState } from 'react';
import styles from './draft.module.css';
import { put, reorder, takeBack } from './draft.ts';
import { type Landing, landingAt } from './landing.ts';
import { RackTileFace } from './rack-tile-face.tsx';
import type { Drafting } from './use-draft.ts';

const LandingContext = createContext<Landing | null>(null);

/** Where the tile being dragged would land. */
export function useLanding(): Landing | null {
  return useContext(LandingContext);
}

/** A thumb wobbles: a press that travels less than this many pixels is a tap. */
const SENSOR = { activationConstraint: { distance: 8 } };

/** Keys and screen readers place tiles without dragging, so the library's own narration would only mislead. */
const say = (): undefined => undefined;
const SILENT = {
  announcements: { onDragStart: say, onDragOver: say, onDragEnd: say, onDragCancel: say },
  screenReaderInstructions: { draggable: '' },
  restoreFocus: false,
};

/** Centres the dragged tile on a mouse pointer, and floats it above a finger, which would hide it. */
const followPointer: Modifier = ({ activatorEvent: press, draggingNodeRect: rect, transform }) => {
  if (!(press instanceof PointerEvent) || !rect) return transform;
  const lift = press.pointerType === 'touch' ? 44 : 0;
  return {
    ...transform,
    x: transform.x + press.clientX - rect.left - rect.width / 2,
    y: transform.y + press.clientY - rect.top - rect.height / 2 - lift,
  };
};

/** Lets the tiles inside it be dragged between the rack and the board. */
export function DragArea({ drafting, children }: { drafting: Drafting; children: ReactNode }): ReactNode {
  const { ruleset, draft, update } = drafting;
  const sensors = useSensors(useSensor(PointerSensor, SENSOR));
  const [draggedId, setDraggedId] = useState<number | null>(null);
  const [landing, setLanding] = useState<Landing | null>(null);
  const dragged = draft.order.find(({ id }) => id === draggedId);

  function landingOf({ active, activatorEvent, delta }: DragMoveEvent): Landing | null {
    const { clientX, clientY } = activatorEvent as PointerEvent;
    return landingAt({ x: clientX + delta.x, y: clientY + delta.y }, draft, Number(active.id));
  }

  function aim(event: DragMoveEvent): void {
    const next = landingOf(event);
    if (JSON.stringify(next) !== JSON.stringify(landing)) setLanding(next);
  }

  function stop(): void {
    setDraggedId(null);
    setLanding(null);
  }

  function drop(event: DragMoveEvent): void {
    const id = Number(event.active.id);
    const end = landingOf(event);
    stop();
    update((now) => {
      if (!end) return takeBack(now, id);
      return 'square' in end ? put(now, id, end.square) : reorder(now, id, end.place);
    });
  }

  return (
    <DndContext
      sensors={sensors}
      autoScroll={false}
      accessibility={SILENT}
      onDragStart={({ active }) => setDraggedId(Number(active.id))}
      onDragMove={aim}
      onDragEnd={drop}
      onDragCancel={stop}
    >
      <LandingContext value={landing}>{children}</LandingContext>
      <DragOverlay dropAnimation={null} modifiers={[followPointer]} className={styles.dragged}>
        {dragged && <RackTileFace ruleset={ruleset} tile={dragged.tile} />}
      </DragOverlay>
    </DndContext>
  );
}

export function Draggable({ id, children }: { id: number; children: ReactNode }): ReactNode {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: String(id) });
  return (
    <span ref={setNodeRef} className={styles.draggable} data-dragging={isDragging || undefined} {...listeners}>
      {children}
    </span>
  );
}
