import markdownIt, { type MarkdownIt, type StateInline, type Token } from 'markdown-it';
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

const [fullParser, plainParser] = [makeParser([]), makeParser(['table', 'link', 'image', 'emphasis'])];
const MAX_TABLE_CELLS = 10_000;
/** Of `[`, `*` and `_`. Each may start a long search for its partner, or make an element. */
const MAX_MARKS = 4000;

function parserFor(text: string): MarkdownIt {
  const isCostly = mostCells(text) > MAX_TABLE_CELLS || text.split(/[[*_]/, MAX_MARKS + 2).length > MAX_MARKS + 1;
  return isCostly ? plainParser : fullParser;
}

/** A table's short rows are filled out to its widest, so a small field can make millions of cells. */
function mostCells(text: string): number {
  if (!text.includes('|')) return 0;
  const lines = text.split('\n');
  return lines.length * lines.reduce((widest, line) => Math.max(widest, line.split('|').length), 0);
}

/** Unsanitised HTML, with maths between `\(…\)` or `\[…\]` as in an HTML field, or else as it was written. */
export function markdownToHtml(text: string, { keepDollars = false } = {}): string {
  return parserFor(text).render(text, { keepDollars });
}

export function decodeEntities(html: string): string {
  return html.replace(/&#?\w+;/g, (entity) => fullParser.utils.unescapeAll(entity));
}

/** A stretch of Markdown source. A picture counts as a link. */
export interface Piece {
  readonly kind: 'prose' | 'code' | 'maths' | 'link';
  readonly start: number;
  readonly source: string;
}

/** Cuts a text where the parser would. What the sticky pattern `alsoLink` matches is one piece too. */
export function markdownPieces(text: string, alsoLink: RegExp): Piece[] {
  const parser = parserFor(text);
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const tokens: Token[] = [];
  parser.block.parse(text, parser, {}, tokens);
  const blocks = tokens.filter(({ level, map }) => level === 0 && map);
  const starts = blocks.map(({ map }, index) => (index === 0 ? 0 : (lineStarts[map?.[0] ?? 0] ?? 0)));
  return blocks.flatMap(({ type }, index): Piece[] => {
    const start = starts[index] ?? 0;
    const source = text.slice(start, starts[index + 1]);
    if (type === 'fence' || type === 'code_block') return [{ kind: 'code', start, source }];
    const state = new parser.inline.State(source, parser, {}, []);
    const pieces: Piece[] = [];
    while (state.pos < source.length) {
      const from = state.pos;
      alsoLink.lastIndex = from;
      const isWhole = alsoLink.test(source);
      if (isWhole) state.pos = alsoLink.lastIndex;
      else parser.inline.skipToken(state);
      const kind = isWhole ? 'link' : kindOf(source.slice(from, state.pos));
      if (!kind) state.pos = from + 1;
      pieces.push({ kind: kind ?? 'prose', start: start + from, source: source.slice(from, state.pos) });
    }
    return pieces;
  });
}

/** Nothing, for a token that is more likely an accident, such as the link `[cat](s)` or the maths in `[$A] or [$B]`. */
function kindOf(token: string): Piece['kind'] | undefined {
  if (token.length === 1) return 'prose';
  if (token.startsWith('`')) return 'code';
  if (token.startsWith('$')) return token.endsWith('[$') && !token.startsWith('$]') ? undefined : 'maths';
  if (token.startsWith('![')) return token.endsWith(')') ? 'link' : undefined;
  if (token.startsWith('['))
    return token.endsWith(')') && /[./:#]/.test(token.slice(token.lastIndexOf(']('))) ? 'link' : undefined;
  return token.startsWith('<') ? 'link' : 'prose';
}
