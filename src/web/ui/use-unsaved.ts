import { useRef, useState } from 'react';
import { deviceMemory, type Memory, tabMemory } from '../memory.ts';

const KEY_START = 'unsaved.';

/** The keys of work that the browser would not store. */
const atRisk = new Set<string>();

/** Added only while it is needed, since a page with such a listener may be left out of the back-forward cache. */
function askBeforeLeaving(event: BeforeUnloadEvent): void {
  if (atRisk.size > 0) event.preventDefault();
}

/** `undefined` stands for no work, and forgets what there was. */
export type Unsaved<Work> = [
  work: Work | undefined,
  setWork: (work: Work | undefined | ((now: Work | undefined) => Work | undefined)) => void,
];

/**
 * Like `useState`, for what a person has made and the server does not hold: it is still there after Back or a reload.
 * The work must be JSON, and the name must not change while the component is on the page.
 */
export function useUnsaved<Work extends object | string>(name: string, memory: Memory = tabMemory): Unsaved<Work> {
  const key = KEY_START + name;
  const [work, setShown] = useState<Work | undefined>(() => JSON.parse(memory.get(key) ?? 'null') ?? undefined);
  const latest = useRef(work);

  // Stored at once and not by an effect, since the reply that settles the work can come after its screen has gone.
  const setWork: Unsaved<Work>[1] = (change) => {
    const next = typeof change === 'function' ? change(latest.current) : change;
    latest.current = next;
    setShown(next);
    if (memory.set(key, next ? JSON.stringify(next) : null)) atRisk.delete(key);
    else atRisk.add(key);
    if (atRisk.size > 0) window.addEventListener('beforeunload', askBeforeLeaving);
    else window.removeEventListener('beforeunload', askBeforeLeaving);
  };
  return [work, setWork];
}

/** Leaves work for a screen that is about to open, where `useUnsaved` of that name finds it. */
export function leaveUnsaved(name: string, work: object): void {
  tabMemory.set(KEY_START + name, JSON.stringify(work));
}

/** For when the user has signed out, and someone else may come to the device. */
export function forgetUnsavedWork(): void {
  atRisk.clear();
  for (const memory of [tabMemory, deviceMemory]) memory.forgetAll(KEY_START);
}
