import { isWithin, useKeyDown } from '../ui/use-key-down.ts';

/** By lower-case key. Space counts as `enter`. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

/** Shortcuts for the whole page. They give way to a text box, a dialog, and a control's own Enter. */
export function useKeys(keys: Keys): void {
  useKeyDown((event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isWithin(event, 'dialog')) return;
    // The board has taken the letter for a tile.
    if (event.defaultPrevented) return;
    const key = event.key === ' ' ? 'enter' : event.key.toLowerCase();
    // A held Enter would turn and grade card after card.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    if (isWithin(event, 'input, textarea') || (isWithin(event, 'select') && !/^\d$/.test(key))) return;
    if (key === 'enter' && isWithin(event, 'a, button, summary, audio, video')) return;
    const action = keys[key];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}
