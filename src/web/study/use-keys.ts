import { useEffect } from 'react';

/** By lower-case key. Space counts as `enter`. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

/** Shortcuts for the whole page. They give way to a text box, a dialog, and a control's own Enter. */
export function useKeys(keys: Keys): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const within = (selector: string): boolean => event.target instanceof Element && !!event.target.closest(selector);
      if (event.ctrlKey || event.metaKey || event.altKey || within('dialog')) return;
      const key = event.key === ' ' ? 'enter' : event.key.toLowerCase();
      // A held Enter would turn and grade card after card.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
      if (within('input, textarea') || (within('select') && !/^\d$/.test(key))) return;
      if (key === 'enter' && within('a, button, summary, audio, video')) return;
      const action = keys[key];
      if (!action) return;
      event.preventDefault();
      if (!event.repeat) action();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [keys]);
}
