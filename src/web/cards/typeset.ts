import katex from 'katex';
import 'katex/contrib/mhchem';
import 'katex/dist/katex.min.css';

const SMALLEST_SCALE = 0.55;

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
    // The fonts are asked for when the formula is first laid out, and their widths count.
    shrinkToFit(element);
    void document.fonts.ready.then(() => shrinkToFit(element));
  } catch {
    element.textContent = tex;
  }
}

/** On a phone, nothing shows that a wide formula scrolls, so it would seem to end at the card's edge. */
function shrinkToFit(element: HTMLElement): void {
  element.style.fontSize = '';
  const { clientWidth, scrollWidth } = element;
  if (scrollWidth > clientWidth)
    element.style.fontSize = `${Math.max(SMALLEST_SCALE, (0.98 * clientWidth) / scrollWidth)}em`;
}
