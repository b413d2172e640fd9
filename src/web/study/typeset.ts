import katex from 'katex';
import 'katex/dist/katex.min.css';

/** A formula that cannot be read is left as it was written. */
export function typeset(element: HTMLElement): void {
  const tex = element.textContent;
  try {
    katex.render(tex, element, {
      displayMode: element.classList.contains('display'),
      strict: false,
      maxSize: 20,
      // Lets an unknown command show in place, without losing the rest of the formula.
      throwOnError: false,
      errorColor: 'var(--bad)',
    });
  } catch {
    element.textContent = tex;
  }
}
