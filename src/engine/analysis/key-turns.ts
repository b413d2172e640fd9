import { BLANK } from '../../crossword/tiles.ts';
import type { AnalysedMove, AnalysedTurn, KeyTurnFacts, Lesson } from './analysis.ts';
import { scoreKept, tilesKept } from './analysis.ts';

const KEY_TURNS = 3;
/** Equity is itself an estimate, so a smaller loss is not worth a word. */
const LEAST_LOSS = 3;

/** One player's costliest turns. A move missed turn after turn is told once. */
export function keyTurns(own: readonly AnalysedTurn[]): KeyTurnFacts[] {
  return own
    .filter(({ equityLoss }) => (equityLoss ?? 0) >= LEAST_LOSS)
    .sort((a, b) => b.equityLoss! - a.equityLoss!)
    .filter(
      (turn, index, all) => all.findIndex((other) => identity(other.best[0]!) === identity(turn.best[0]!)) === index,
    )
    .slice(0, KEY_TURNS)
    .map((turn) => {
      const [keptByBest, keptByPlayed] = [tilesKept(turn, turn.best[0]!), tilesKept(turn, turn.played)];
      const everydayHelps = turn.everyday !== null && turn.everyday.score >= scoreKept(turn) + 2 * LEAST_LOSS;
      return {
        number: turn.number,
        lesson: lessonOf(turn, keptByBest, keptByPlayed),
        keptByBest,
        keptByPlayed,
        everydayHelps,
      };
    });
}

/** A word in one place is the same move, whichever of its letters are blanks or on the board. */
function identity(move: AnalysedMove): string {
  return move.kind === 'play' ? [move.word.toUpperCase(), move.x, move.y, move.across].join() : move.notation;
}

function lessonOf(turn: AnalysedTurn, keptByBest: string, keptByPlayed: string): Lesson {
  const { rack, played, basis, withdrawn } = turn;
  const best = turn.best[0]!;
  if (basis !== 'equity') return best.kind === 'play' && best.tiles.length === rack.length ? 'go-out' : 'finish-better';
  if (best.kind !== 'play') return 'do-not-play';
  if (keptByBest === '' && (keptByPlayed !== '' || withdrawn)) return 'use-every-tile';
  // A lost turn costs more than its points, but not because of the tiles that it keeps.
  const isLostTurn = withdrawn || played.kind === 'pass';
  if (isLostTurn || keptByBest === '' || best.score - played.score >= turn.equityLoss! / 2) return 'score-more';
  return keptByBest.includes(BLANK) && !keptByPlayed.includes(BLANK) ? 'save-the-blank' : 'keep-better-tiles';
}
