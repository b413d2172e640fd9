import markdownIt from 'markdown-it';
import { checkCardCount, LIMITS } from '../limits.ts';

/** A `Q:`, `A:` or `C:` with its text. */
export interface Block {
  readonly mark: string;
  readonly line: number;
  readonly lines: string[];
  /** Those of the text itself, by their place in `lines`. */
  readonly headings: Heading[];
}

interface Heading {
  readonly start: number;
  readonly end: number;
  readonly level: string;
}

interface Outline {
  /** Those that start at the margin. */
  readonly headings: Heading[];
  readonly fences: { start: number; end: number }[];
  /** The backticks or tildes of a fence that is still open at the end. */
  readonly openFence?: string;
}

const parser = markdownIt('commonmark').disable(['inline', 'reference', 'html_block']);

/** The headings and fenced code at the top level of some Markdown. */
export function outlineOf(lines: readonly string[]): Outline {
  const text = lines.join('\n');
  const outline: Outline = { headings: [], fences: [] };
  if (text.length > LIMITS.fieldCharacters || !/```|~~~|^(?:#|===|----)/m.test(text)) return outline;
  // A fence that is never closed takes in this last line.
  for (const { type, level, map, markup, tag } of parser.parse(`${text}\nend`, {})) {
    const [start, end] = map ?? [0, 0];
    if (level > 0) continue;
    if (type === 'fence') outline.fences.push({ start, end });
    if (type === 'fence' && end > lines.length) return { ...outline, openFence: markup };
    // A lone `=` under a line is more often part of a formula.
    const isHeading = type === 'heading_open' && /^(?:#|===|---)/.test(lines[end - 1] ?? '') && end - start <= 2;
    if (isHeading) outline.headings.push({ start, end, level: tag });
  }
  return outline;
}

interface Blocks {
  readonly blocks: Block[];
  /** Lines of text that belong to no card. */
  readonly strayLines: number[];
  /** Lines that would start a card, were they not in fenced code. */
  readonly fencedMarks: number[];
  /** Headings that stay in a card, though they might be meant to follow it. */
  readonly keptHeadings: number[];
}

/** Cuts a file at its marks, rules and section headings, other than those in fenced code. */
export function readBlocks(text: string, firstLine: number): Blocks {
  // Where marks are capitals, a line that starts with `a:` is part of a card.
  const marks = /^[QC]:/m.test(text) ? /^[QAC]:/ : /^[QAC]:/i;
  const lines = text.split('\n');
  const found: Blocks = { blocks: [], strayLines: [], fencedMarks: [], keptHeadings: [] };
  const sectionLevels = new Set<string>();
  let open: Block | undefined;
  for (let at = 0; at < lines.length; ) {
    let first = lines[at] ?? '';
    if (marks.test(first)) {
      open = { mark: first.charAt(0).toUpperCase(), line: firstLine + at, lines: [], headings: [] };
      checkCardCount(found.blocks.push(open) / 2);
      first = first.slice(2).trimStart();
    } else if (isRule(first)) {
      [open, first] = [undefined, ''];
    }
    let end = at + 1;
    while (end < lines.length && !marks.test(lines[end] ?? '') && !isRule(lines[end] ?? '')) end++;
    const run = [first, ...lines.slice(at + 1, end)];
    const { headings, openFence } = outlineOf(run);
    for (const line of lines.slice(end, openFence ? fenceEnd(lines, end, openFence) : end)) {
      if (open && /^[QC]:/.test(line)) found.fencedMarks.push(firstLine + at + run.length);
      run.push(line);
    }
    if (open) {
      const offset = open.lines.length;
      for (const { start, end, level } of headings)
        open.headings.push({ start: offset + start, end: offset + end, level });
      for (const line of run) open.lines.push(line);
    } else {
      for (const { level } of headings) sectionLevels.add(level);
      addStrays(found.strayLines, run, firstLine + at);
    }
    at += run.length;
  }
  cutSections(found, sectionLevels);
  return found;
}

function isRule(line: string): boolean {
  return line.trimEnd() === '---';
}

/** Just past the line that closes a fence. If another opens first, this one was never closed, and ends with its card. */
function fenceEnd(lines: readonly string[], from: number, fence: string): number {
  for (let [at, read] = [from, 0]; at < lines.length && read < LIMITS.fieldCharacters; at++) {
    const line = lines[at] ?? '';
    if (line.includes(fence)) return outlineOf([fence, line]).openFence ? from : at + 1;
    read += line.length + 1;
  }
  return from;
}

function addStrays(strayLines: number[], lines: readonly string[], firstLine: number): void {
  for (const [index, line] of lines.entries()) {
    const isHeading = /^(?:===|----)/.test(line) || /^(?:===|----)/.test(lines[index + 1] ?? '');
    if (/^\s*[^\s#]/.test(line) && !isHeading) strayLines.push(firstLine + index);
  }
}

/** A heading ends a card if nothing but headings follows it, or if the file's sections have headings of its level. */
function cutSections({ blocks, strayLines, keptHeadings }: Blocks, sectionLevels: Set<string>): void {
  const cards = blocks.filter(({ mark, headings }) => mark !== 'Q' && headings.length > 0);
  const inner = ({ lines, headings }: Block): Heading[] => {
    const firstText = lines.findIndex((line) => line.trim() !== '');
    return headings.filter(({ start }) => start > firstText);
  };
  for (const block of cards) {
    for (const { start, end, level } of inner(block).toReversed()) {
      if (block.lines.slice(end).some((line) => line.trim() !== '')) break;
      block.lines.length = start;
      sectionLevels.add(level);
    }
  }
  for (const block of cards) {
    const headings = inner(block).filter(({ start }) => start < block.lines.length);
    const cut = headings.find(({ level }) => sectionLevels.has(level))?.start ?? block.lines.length;
    addStrays(strayLines, block.lines.splice(cut), block.line + cut);
    for (const { start } of headings) if (start < cut) keptHeadings.push(block.line + start);
  }
  strayLines.sort((a, b) => a - b);
}
