import markdownIt, { type StateInline } from 'markdown-it';
import { escapeHtml } from './html-text.ts';

/** As in Pandoc, `$` must hug its formula and no digit may follow, so that `$5 and $6` stays money. */
const MATHS = /\$\$((?:\\.|[^\\$])+)\$\$|\$(?!\s)((?:\\.|[^\\$])+)(?<!\s)\$(?!\d)/sy;

function readMaths(state: StateInline, silent: boolean): boolean {
  MATHS.lastIndex = state.pos;
  const match = MATHS.exec(state.src);
  if (!match || MATHS.lastIndex > state.posMax) return false;
  if (!silent) {
    const token = state.push('maths', '', 0);
    token.markup = match[1] === undefined ? '$' : '$$';
    token.content = (match[1] ?? match[2] ?? '').trim();
  }
  state.pos += match[0].length;
  return true;
}

// An underlined heading is rare on a card, while a lone `=` is common inside a formula.
const markdown = markdownIt({ html: true, breaks: true }).disable('lheading');
markdown.inline.ruler.before('escape', 'maths', readMaths);
markdown.renderer.rules.maths = (tokens, index, _options, env) => {
  const { markup = '', content = '' } = tokens[index] ?? {};
  const tex = escapeHtml(content);
  if (env?.keepDollars) return markup + tex + markup;
  return markup === '$' ? `\\(${tex}\\)` : `\\[${tex}\\]`;
};

/** Unsanitised HTML, with maths between `\(…\)` or `\[…\]` as in an HTML field, or else as it was written. */
export function markdownToHtml(text: string, { keepDollars = false } = {}): string {
  return markdown.render(text, { keepDollars });
}
