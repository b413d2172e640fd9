import {
  createContext,
  type MouseEvent,
  type ReactNode,
  type PointerEvent as ReactPointerEvent,
  useContext,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react';
import styles from './draft.module.css';
import { put, reorder, takeBack } from './draft.ts';
import { type Landing, landingAt, type Point } from './landing.ts';
import { RackTileFace } from './rack-tile-face.tsx';
import type { Drafting } from './use-draft.ts';

interface Press extends Point {
  readonly id: number;
  readonly pointerId: number;
  readonly byTouch: boolean;
  readonly origin: DOMRect;
}

interface Dragging {
  readonly draggedId: number | null;
  readonly landing: Landing | null;
  readonly begin: (press: Press) => void;
}

/** A thumb wobbles: the tile stays put until the press has travelled this many pixels. */
const SLACK = 8;

const DragContext = createContext<Dragging>({ draggedId: null, landing: null, begin() {} });

/** Where the tile being dragged would land. */
export function useLanding(): Landing | null {
  return useContext(DragContext).landing;
}

function isTap(press: Press, { x, y }: Point): boolean {
  const { left, right, top, bottom } = press.origin;
  return Math.hypot(x - press.x, y - press.y) < SLACK || (x >= left && x <= right && y >= top && y <= bottom);
}

/**
 * Lets the tiles inside it be dragged between the rack and the board. A drop is judged from the release itself, not
 * from the last frame drawn, so that a quick flick on a slow phone lands where the finger left the glass.
 */
export function DragArea({ drafting, children }: { drafting: Drafting; children: ReactNode }): ReactNode {
  const { ruleset, draft, update } = drafting;
  const [press, begin] = useState<Press | null>(null);
  const [point, setPoint] = useState<Point | null>(null);
  const [landing, setLanding] = useState<Landing | null>(null);
  const justDropped = useRef(false);

  const onPointer = useEffectEvent((event: PointerEvent): void => {
    if (event.pointerId !== press?.pointerId) return;
    const at = { x: event.clientX, y: event.clientY };
    const end = landingAt(at, draft, press.id);
    if (event.type === 'pointermove') {
      if (!point && Math.hypot(at.x - press.x, at.y - press.y) < SLACK) return;
      setPoint(at);
      setLanding((before) => (JSON.stringify(before) === JSON.stringify(end) ? before : end));
      return;
    }
    begin(null);
    setPoint(null);
    setLanding(null);
    if (event.type === 'pointercancel' || isTap(press, at)) return;
    justDropped.current = true;
    update((now) => {
      if (!end) return takeBack(now, press.id);
      return 'square' in end ? put(now, press.id, end.square) : reorder(now, press.id, end.place);
    });
  });

  useEffect(() => {
    const stopped = new AbortController();
    const options = { signal: stopped.signal, capture: true };
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      window.addEventListener(type, onPointer, options);
    }
    const forgetDrop = (): void => {
      justDropped.current = false;
    };
    window.addEventListener('pointerdown', forgetDrop, options);
    return () => stopped.abort();
  }, []);

  // A browser may follow a drop with a click. One that comes from a key has no `detail`.
  function ignoreClickOfDrop(event: MouseEvent): void {
    if (justDropped.current && event.detail > 0) event.stopPropagation();
    justDropped.current = false;
  }

  const dragged = point && draft.order.find(({ id }) => id === press?.id);
  const draggedId = dragged?.id ?? null;
  const dragging = useMemo(() => ({ draggedId, landing, begin }), [draggedId, landing]);
  return (
    <div className={styles.area} onClickCapture={ignoreClickOfDrop}>
      <DragContext value={dragging}>{children}</DragContext>
      {dragged && (
        <div aria-hidden className={styles.dragged} data-touch={press?.byTouch} style={{ left: point.x, top: point.y }}>
          <RackTileFace ruleset={ruleset} tile={dragged.tile} />
        </div>
      )}
    </div>
  );
}

/**
 * Unless the page claims a finger's moves, Chromium takes a quick drag for a fling, though nothing scrolls, and then
 * spends the next tap on stopping it. React's own touch listeners are passive, so they cannot do this.
 */
function claimTouchMoves(element: HTMLElement | null): void {
  element?.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), { passive: false });
}

export function Draggable({ id, children }: { id: number; children: ReactNode }): ReactNode {
  const { draggedId, begin } = useContext(DragContext);

  function onPointerDown({ button, isPrimary, pointerId, pointerType, ...event }: ReactPointerEvent): void {
    if (button !== 0 || !isPrimary) return;
    const origin = event.currentTarget.getBoundingClientRect();
    begin({ id, pointerId, byTouch: pointerType === 'touch', origin, x: event.clientX, y: event.clientY });
  }

  return (
    <span
      ref={claimTouchMoves}
      className={styles.draggable}
      data-dragging={draggedId === id || undefined}
      onPointerDown={onPointerDown}
    >
      {children}
    </span>
  );
}
