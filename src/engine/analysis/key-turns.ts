import { counted } from '../../core/text.ts';
import { makeCoordinates } from '../../crossword/notation.ts';
import { BLANK } from '../../crossword/tiles.ts';
import type { AnalysedMove, AnalysedTurn, KeyTurn } from './analysis.ts';
import { scoreKept, tilesKept } from './turn-facts.ts';

const KEY_TURNS = 3;
/** Equity is itself an estimate, so a smaller loss is not worth a word. */
const LEAST_LOSS = 3;

/** One player's costliest turns, in words that suit any reader. A move missed turn after turn is told once. */
export function keyTurns(own: readonly AnalysedTurn[]): KeyTurn[] {
  return own
    .filter(({ equityLoss }) => (equityLoss ?? 0) >= LEAST_LOSS)
    .sort((a, b) => b.equityLoss! - a.equityLoss!)
    .filter((turn, index, all) => all.findIndex((other) => named(other.best[0]!) === named(turn.best[0]!)) === index)
    .slice(0, KEY_TURNS)
    .map((turn) => ({ number: turn.number, text: [happened(turn), missed(turn), ...withinReach(turn)].join(' ') }));
}

function happened({ played, withdrawn }: AnalysedTurn): string {
  if (played.kind !== 'play') return `${named(played)} scored nothing.`;
  const word = played.word.toUpperCase();
  return withdrawn ? `${word} was challenged off.` : `${word} scored ${played.score}.`;
}

function missed(turn: AnalysedTurn): string {
  const { rack, played, basis } = turn;
  const best = turn.best[0]!;
  const loss = counted(Math.round(turn.equityLoss!), 'point');
  if (basis !== 'equity') {
    const goesOut = best.kind === 'play' && best.tiles.length === rack.length;
    const how = goesOut ? 'used the last tiles and finished' : 'finished';
    return `${named(best)} would have ${how} ${basis === 'estimate' ? 'an estimated ' : ''}${loss} better off.`;
  }
  const kept = tilesKept(turn, best);
  if (best.kind !== 'play')
    return `${named(best)}${kept ? ` and keeping ${spaced(kept)}` : ''} was worth about ${loss} more.`;
  const worse = tilesKept(turn, played);
  if (kept === '' && (worse !== '' || turn.withdrawn))
    return `${named(best)} would have used every tile, for ${best.score}.`;

  // A lost turn costs more than its points, but not because of the tiles that it keeps.
  const isLostTurn = turn.withdrawn || played.kind === 'pass';
  if (isLostTurn || kept === '' || best.score - played.score >= turn.equityLoss! / 2)
    return `${named(best)} would have scored ${best.score}.`;
  const savesBlank = kept.includes(BLANK) && !worse.includes(BLANK);
  const keeping = savesBlank
    ? 'saves the blank'
    : `keeps ${spaced(kept)}${worse ? ` instead of ${spaced(worse)}` : ''}`;
  return `${named(best)} scores ${best.score} and ${keeping}, which is worth about ${loss} more in the long run.`;
}

function withinReach(turn: AnalysedTurn): string[] {
  const { everyday } = turn;
  if (!everyday || everyday.score < scoreKept(turn) + 2 * LEAST_LOSS) return [];
  return [`With everyday words alone, ${named(everyday)} scores ${everyday.score}.`];
}

function named(move: AnalysedMove): string {
  if (move.kind === 'play') return `${move.word.toUpperCase()} at ${makeCoordinates(move)}`;
  return move.kind === 'exchange' ? `Exchanging ${spaced(move.tiles)}` : 'Passing';
}

/** Loose tiles are spaced out, so that they are not read as a word. */
function spaced(tiles: string): string {
  return [...tiles].join(' ');
}
