import { LIMITS } from '../limits.ts';

/** Undoes what the program that a list came from did to it. Lines keep their numbers, where it had several. */
export function tidyPastedText(text: string): string {
  return withCardsOnLines(withoutBullets(text));
}

/** A chat program puts a list between two lines of backticks. Lines keep their numbers. */
export function withoutFence(text: string): string {
  const opening = /^\s*```\w*\n/.exec(text.slice(0, 100))?.[0];
  const body = text.trimEnd();
  return opening && body.endsWith('\n```') ? opening.replace(/[^\n]/g, '') + body.slice(opening.length, -3) : text;
}

/** Where every line has one, a bullet is no part of a card. Programs that write tabs write no bullets. */
function withoutBullets(text: string): string {
  const isList = !text.includes('\t') && /\S\s*?\n *[-*•] /.test(text.slice(0, 1000)) && !/^ *(?![-*•] )\S/m.test(text);
  return isList ? text.replace(/^ *[-*•] /gm, '') : text;
}

/** A Markdown table without the rule under its header, or nothing if the text is no such table. */
export function markdownTable(text: string): string | undefined {
  // Only a title may stand above it, since a cell of another kind of table can hold one too.
  const rule = /^(?:[^|\t,;"\n]*\n)*[^"\t\n]*\|.*\n(\|?[ :]*-+[ :]*(?:\|[ :]*-+[ :]*)+\|? *)\n/.exec(
    text.slice(0, 1000),
  )?.[1];
  return rule && text.replace(rule, '').replace(/^ *\||\| *$/gm, '');
}

/** Quizlet can put semicolons between cards instead of line breaks. */
function withCardsOnLines(text: string): string {
  const line = text.trim();
  if (line.includes('\n') || line.includes('"')) return text;
  const separator = ['\t', ' - ', ','].find((candidate) => line.split(';', 1)[0]?.includes(candidate));
  const startsCard = (piece: string): boolean =>
    separator !== undefined && /^\S/.test(piece) && piece.includes(separator);
  const pieces = line.split(';', 2 * LIMITS.cards);
  if (pieces.filter(startsCard).length < 2) return text;
  return line.replace(/;([^;]*)/g, (whole, piece: string) =>
    piece === '' || startsCard(piece) ? `\n${piece}` : whole,
  );
}

/** A word processor changes some hyphens to dashes, and a web page some spaces to no-break ones. */
export function withOneDash(text: string, separator: string): string {
  if (!/^ [-–—] $/.test(separator)) return text;
  return text.replace(/^.+$/gm, (line) =>
    line.includes(separator) ? line : line.replace(/[ \u00a0][-–—][ \u00a0]/, separator),
  );
}
