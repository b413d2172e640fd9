import { uppermostDialog } from './dialog.tsx';

function currentScope(): HTMLElement | null {
  return uppermostDialog() ?? document.querySelector('main');
}

/** Where a screen wants the keyboard between actions, such as on the board: the last element with `data-focus-home`. */
export function focusHome(): HTMLElement | undefined {
  return [...(currentScope()?.querySelectorAll<HTMLElement>('[data-focus-home]') ?? [])].at(-1);
}

/**
 * When the control in focus is removed or disabled, a browser drops the focus, and with it the place of a keyboard or
 * a screen reader. This hands it to the screen's home, or else to what held the control.
 */
export function keepFocusOnThePage(): void {
  /** The element last in focus, and those around it from the inside out. */
  let path: HTMLElement[] = [];

  function onChange(): void {
    const [focused] = path;
    if (!focused || isUsable(focused)) return;
    if (document.activeElement !== document.body && document.activeElement !== focused) return;
    const scope = currentScope();
    const heir = focusHome() ?? path.find((element) => isUsable(element) && scope?.contains(element)) ?? scope;
    if (!heir) return;
    if (heir.tabIndex < 0) {
      heir.tabIndex = -1;
      heir.dataset.holdsFocus = '';
    }
    heir.focus({ preventScroll: true });
  }

  document.addEventListener('focusin', (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(onChange).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}

function isUsable(element: HTMLElement): boolean {
  return element.isConnected && !element.matches(':disabled');
}
