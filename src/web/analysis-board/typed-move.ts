import { ok, type Result } from '../../core/refusal.ts';
import { parseTypedMove } from '../../crossword/notation.ts';
import { type Play, scorePlay } from '../../crossword/placement.ts';
import { standard } from '../../crossword/ruleset.ts';
import { type Moment, type SheetMove, sheetPlay } from '../../crossword/sheet/sheet.ts';
import { alphabetOf, BLANK, sortTiles } from '../../crossword/tiles.ts';

export interface Proposal {
  readonly move: SheetMove;
  readonly play?: Play;
}

/** Reads a move as a game's box does, and also an exchange of which only the size is known, such as `-3`. */
export function readMove(text: string, { board, rackSizes }: Moment, seat: number, rack: string): Result<Proposal> {
  const count = /^\s*(?:-|exchange|exch|swap)\s*(\d)\s*$/i.exec(text)?.[1];
  if (count) return ok({ move: { kind: 'exchange', tiles: '', count: Number(count) } });
  // A rack that is not whole may hold anything, so there only letter case can show a blank.
  const isWhole = rack.length >= (rackSizes[seat] ?? 0);
  const anything = alphabetOf(standard).repeat(standard.rackSize) + BLANK.repeat(standard.rackSize);
  const parsed = parseTypedMove(text, board, isWhole ? rack : anything);
  if (!parsed.ok) return parsed;
  const move = parsed.value;
  if (move.kind === 'pass') return ok({ move });
  if (move.kind === 'exchange')
    return ok({ move: { ...move, tiles: sortTiles(move.tiles), count: move.tiles.length } });
  return proposalOf(scorePlay(standard, board, move));
}

export function proposalOf(scored: Result<Play>): Result<Proposal> {
  return scored.ok ? ok({ move: sheetPlay(scored.value), play: scored.value }) : scored;
}

/** A few tiles too many are let through, so that the refusal can say what is wrong. */
export function readRack(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[ _.]/g, BLANK)
    .replace(/[^\p{L}?]/gu, '')
    .slice(0, 2 * standard.rackSize);
}
