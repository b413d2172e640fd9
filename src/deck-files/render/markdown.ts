import markdownIt, { type MarkdownIt, type StateInline } from 'markdown-it';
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

function makeParser(disabled: string[]): MarkdownIt {
  // A lone `=` is more often in a formula than under a heading. A link by reference can multiply a field's size.
  const parser = markdownIt({ html: true, breaks: true }).disable(['lheading', 'reference', ...disabled]);
  parser.inline.ruler.before('escape', 'maths', readMaths);
  parser.renderer.rules.maths = (tokens, index, _options, env) => {
    const { markup = '', content = '' } = tokens[index] ?? {};
    const tex = escapeHtml(content);
    if (env?.keepDollars) return markup + tex + markup;
    return markup === '$' ? `\\(${tex}\\)` : `\\[${tex}\\]`;
  };
  return parser;
}

const [withTables, withoutTables] = [makeParser([]), makeParser(['table'])];
const MAX_TABLE_CELLS = 10_000;

/** A table's short rows are filled out to its widest, so a small field can make millions of cells. */
function mostCells(text: string): number {
  if (!text.includes('|')) return 0;
  const lines = text.split('\n');
  return lines.length * lines.reduce((widest, line) => Math.max(widest, line.split('|').length), 0);
}

/** Unsanitised HTML, with maths between `\(…\)` or `\[…\]` as in an HTML field, or else as it was written. */
export function markdownToHtml(text: string, { keepDollars = false } = {}): string {
  return (mostCells(text) > MAX_TABLE_CELLS ? withoutTables : withTables).render(text, { keepDollars });
}

export function decodeEntities(html: string): string {
  return html.replace(/&#?\w+;/g, (entity) => withTables.utils.unescapeAll(entity));
}
