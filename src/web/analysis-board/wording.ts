import { counted, listOf } from '../../core/text.ts';
import { squareName } from '../../crossword/board.ts';
import { makeCoordinates, makePlay } from '../../crossword/notation.ts';
import type { Play } from '../../crossword/placement.ts';
import type { PositionFault } from '../../crossword/position-faults.ts';
import type { Sheet, SheetMove } from '../../crossword/sheet/sheet.ts';
import type { Candidate, Thoughts } from './engine-messages.ts';

export const POINT_NAMES = { 'end-tiles': 'Tiles left', challenge: 'Challenge bonus', time: 'Time penalty' } as const;

export function titleOf({ title, players }: Pick<Sheet, 'title' | 'players'>): string {
  const names = players.map((_, seat) => nameOf({ players }, seat));
  return title.trim() || names.join(names.length === 2 ? ' against ' : ', ');
}

export function nameOf({ players }: Pick<Sheet, 'players'>, seat: number): string {
  return players[seat]?.trim() || `Player ${seat + 1}`;
}

/** A turn is written as it can be typed. */
export function describeMove(move: SheetMove, play?: Play): string {
  switch (move.kind) {
    case 'play':
      return play ? makePlay(play) : `${makeCoordinates(move)} ${move.word}`;
    case 'pass':
      return 'pass';
    case 'exchange':
      return `exchange ${move.tiles || move.count}`;
    case 'withdrawal':
      return 'Challenged off';
    case 'points':
      return POINT_NAMES[move.reason] + (move.tiles && `: ${move.tiles}`);
  }
}

export function describeCandidate({ move, notation }: Candidate): string {
  return move.kind === 'play' ? notation : move.kind === 'pass' ? 'pass' : `exchange ${notation.slice(1)}`;
}

export function describeFault({ refusal, squares }: PositionFault): string {
  const isSpread = squares.length > (refusal.reason === 'too-many' ? 0 : 1);
  return isSpread ? `${refusal.message} See ${listOf(squares.map(squareName))}.` : refusal.message;
}

export function signed(points: number, digits = 0): string {
  return `${points < 0 ? '−' : '+'}${Math.abs(points).toFixed(digits)}`;
}

export function percent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}

export function describeProgress({ method, exact, rollouts = 0, state }: Thoughts): string {
  if (!method) return 'Thinking…';
  if (exact) return method === 'endgame' ? 'Endgame solved.' : 'Every draw is played out.';
  if (method === 'simulation') return `${rollouts.toLocaleString('en-US')} rollouts${state === 'thinking' ? '…' : '.'}`;
  const what = method === 'endgame' ? 'Searching the endgame' : 'Going through the draws';
  return state === 'thinking' ? `${what}…` : 'An estimate, not proven.';
}

/** How a move stands to the best, and what tends to follow it. */
export function judge(move: Candidate, best: Candidate): string {
  const name = describeCandidate(move);
  const sequel = describeSequel(move);
  if (move === best) return `${name} is the best move found. ${sequel}`;
  const rival = describeCandidate(best);
  const chance = (best.winChance ?? 0) - (move.winChance ?? 0);
  const points = (best.spread ?? best.equity) - (move.spread ?? move.equity);
  if (chance >= 0.001) return `${name} wins ${percent(chance)} fewer games than ${rival}. ${sequel}`;
  if (points < 0.5) return `${name} is as good as ${rival}. ${sequel}`;
  return `${name} is about ${counted(Math.round(points), 'point')} behind ${rival}. ${sequel}`;
}

function describeSequel({ sequel }: Candidate): string {
  if (!sequel?.rollouts) return '';
  const { reply, next, hotSpot } = sequel;
  const spot = hotSpot ? `, most dangerously at ${squareName(hotSpot)}` : '';
  const bingos = percent(next.fullRackShare, 0);
  return `Replies average ${Math.round(reply.meanScore)}${spot}. Next turn averages ${Math.round(next.meanScore)}, and uses all seven tiles ${bingos} of the time.`;
}
