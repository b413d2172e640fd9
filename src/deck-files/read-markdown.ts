import { parse as parseToml } from 'smol-toml';
import type { Note } from '../cards/note.ts';
import { checkCardCount, checkFieldLengths } from './limits.ts';
import { excerpt, LineProblems, namedLines } from './line-problems.ts';
import type { DeckReading } from './reading.ts';

interface Block {
  readonly mark: string;
  readonly line: number;
  readonly lines: string[];
}

const FRONT_MATTER = /^\n*---[ \t]*\n([\s\S]{0,10000}?\n)?---[ \t]*(?:\n|$)/;
const MAX_DELETIONS = 999;

/** People and chat programs also write the marks out, as `Question:` and `Answer:`. */
export function withShortMarks(text: string): string {
  const start = text.slice(0, 20_000);
  const isWrittenOut = /^Question: /im.test(start) && /^Answer: /im.test(start) && !/^[QC]:/m.test(start);
  return isWrittenOut ? text.replace(/^Question:/gim, 'Q:').replace(/^Answer:/gim, 'A:') : text;
}

export function isMarkdownDeck(text: string): boolean {
  const start = /^(?:Q:[\s\S]{0,100000}?^A:|C:(?![\\/])[\s\S]{0,100000}?\[)/im.exec(text.slice(0, 20_000));
  if (!start) return /^\s*[QC]: [^\t,;|]*$/.test(text.slice(0, 1000));
  // A table's cell may hold such a line too, but then a separator comes before it.
  return !/^[^#\n]*(?:\t|[,;|]\S)/m.test(text.slice(0, start.index).replace(FRONT_MATTER, ''));
}

/** Reads Markdown as hashcards writes it: `Q:` with `A:`, and `C:` with its deletions in brackets. */
export function readMarkdown(text: string): DeckReading {
  const problems = new LineProblems();
  const match = FRONT_MATTER.exec(text);
  const frontMatter = match && !/^[QAC]:/m.test(match[0]) ? match : undefined;
  const skipped = frontMatter?.[0] ?? '';
  const name = readName(frontMatter?.[1] ?? '', problems);
  const { blocks, strayLines } = readBlocks(text.slice(skipped.length), skipped.split('\n').length);
  const notes = blocks.flatMap((block, index) => readNote(block, blocks[index - 1], blocks[index + 1], problems) ?? []);
  problems.throwIfAny();
  const warnings = strayLines.length > 0 ? [`${namedLines(strayLines)}: skipped, as part of no card.`] : [];
  return { format: 'markdown', name, notes, media: [], warnings };
}

function readName(toml: string, problems: LineProblems): string | undefined {
  try {
    const { name } = parseToml(toml);
    return typeof name === 'string' ? name : undefined;
  } catch (error) {
    const line = (error as { line?: number }).line ?? 1;
    problems.add(line + 1, 'is not TOML. Write the front matter as: name = "My deck"');
    return undefined;
  }
}

function readBlocks(text: string, firstLine: number): { blocks: Block[]; strayLines: number[] } {
  // Where marks are capitals, a line that starts with `a:` is part of a card.
  const marks = /^[QC]:/m.test(text) ? /^[QAC]:/ : /^[QAC]:/i;
  const blocks: Block[] = [];
  const strayLines: number[] = [];
  let open: Block | undefined;
  for (const [index, line] of text.split('\n').entries()) {
    if (marks.test(line)) {
      open = { mark: line.charAt(0).toUpperCase(), line: firstLine + index, lines: [line.slice(2)] };
      checkCardCount(blocks.push(open) / 2);
    } else if (line.trimEnd() === '---') open = undefined;
    else if (open) open.lines.push(line);
    else if (/^\s*[^\s#]/.test(line)) strayLines.push(firstLine + index);
  }
  return { blocks, strayLines };
}

function textOf({ lines, line }: Block): string {
  const text = lines.join('\n').trim();
  checkFieldLengths([text], `Line ${line}`);
  return text;
}

function readNote(
  block: Block,
  before: Block | undefined,
  after: Block | undefined,
  problems: LineProblems,
): Note | undefined {
  const text = textOf(block);
  const refuse = (problem: string, mend: string): undefined =>
    void problems.add(block.line, `${problem}: ${excerpt(`${block.mark}: ${text}`)}. ${mend}`);
  if (block.mark === 'A')
    return before?.mark === 'Q' ? undefined : refuse('has no question', 'Put a line that starts with “Q:” before it.');
  if (block.mark === 'C') {
    const cloze = bracketsToCloze(text);
    if (cloze === text) return refuse('hides nothing', 'Put [brackets] around the words to hide.');
    return { content: { kind: 'cloze', format: 'markdown', text: cloze }, tags: [] };
  }
  const back = after?.mark === 'A' ? textOf(after) : '';
  if (text === '') return refuse('has no question', 'Write one after “Q:”.');
  if (back === '') return refuse('has no answer', 'Write one on a line that starts with “A:”.');
  return { content: { kind: 'basic', format: 'markdown', front: text, back }, tags: [] };
}

/** Numbers each outermost `[span]`. The `!` of a picture has to be outside a span, as `[$n!$]` shows. */
function bracketsToCloze(text: string): string {
  let [result, copied, depth, start, number] = ['', 0, 0, 0, 0];
  for (const { 0: mark, index } of text.matchAll(/\\[\s\S]|!\[[^[\]]*\]|[[\]]/g)) {
    if (mark === '[' && depth++ === 0) start = index;
    if (mark !== ']' || depth === 0 || --depth > 0) continue;
    const span = text.slice(start + 1, index);
    if (span.trim() === '' || number === MAX_DELETIONS) continue;
    // An empty hint keeps a span's own `::` or last brace from being read as syntax.
    result += `${text.slice(copied, start)}{{c${++number}::${span}${/::|[:}]$/.test(span) ? '::' : ''}}}`;
    copied = index + 1;
  }
  return result + text.slice(copied);
}
