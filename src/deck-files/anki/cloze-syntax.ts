import { clozeNumbers } from '../../cards/cloze.ts';

/** Parts two characters that would be syntax together. It shows as nothing, and Anki's editor keeps it. */
const APART = '<!---->';

/**
 * An HTML field of Anki's, written so that its deletions mean here what they mean there. Anki starts a hint at the
 * first `::` and closes a deletion at the first `}}`, whatever braces are open.
 */
export function fromAnkiCloze(html: string): string {
  if (!html.includes('{{c')) return html;
  const hinted = inDeletions(html, (text) => {
    const hint = text.indexOf('::') + 2;
    // An empty last hint is how Wordkeep writes a deletion that holds `::`.
    if (hint < 2 || text.endsWith('::')) return text;
    return text.slice(0, hint) + text.slice(hint).replace(/(?<=:|^):/g, `${APART}:`);
  });
  // Braces that balance are more likely meant as maths, as in `{{c1::x^{2}}}`, so they stay unless a card is lost.
  const unbraced = inDeletions(hinted, (text) => text.replaceAll('{', '&#123;'));
  return unbraced !== hinted && clozeNumbers(unbraced).length > clozeNumbers(hinted).length ? unbraced : hinted;
}

/** Rewrites each run of text that Anki takes to be inside a deletion. */
function inDeletions(html: string, rewrite: (text: string) => string): string {
  let depth = 0;
  return html
    .split(/(\{\{c[\d,]+::|\}\})/)
    .map((piece, index) => {
      if (index % 2 === 0) return depth > 0 ? rewrite(piece) : piece;
      depth = Math.max(0, depth + (piece === '}}' ? -1 : 1));
      return piece;
    })
    .join('');
}

/** The HTML of a deletion's text or hint, in which Anki finds no `::` or `}}`, even with the syntax around it. */
export function withoutClozeSyntax(html: string): string {
  return html.replace(/:(?=:|$)|\}(?=\}|$)/g, `$&${APART}`);
}
