import { BLANK } from '../../crossword/tiles.ts';
import type { AnalysedTurn, AnalysisFacts, KeyTurnFacts, Lesson } from './analysis.ts';
import { scoreKept, tilesKept } from './analysis.ts';
import { costliest, LEAST_LOSS, verdictByAllWords } from './verdicts.ts';

/** One player's costliest turns, against every word. */
export function keyTurns({ ruleset, turns }: AnalysisFacts, seat: number): KeyTurnFacts[] {
  const own = turns.filter((turn) => turn.seat === seat && turn.equityLoss !== null);
  return costliest(own.map((turn) => verdictByAllWords(ruleset, turn))).map(({ number, cause }) => {
    const turn = turns[number - 1]!;
    const [keptByBest, keptByPlayed] = [tilesKept(turn, turn.best[0]!), tilesKept(turn, turn.played)];
    const everydayHelps = turn.everyday !== null && turn.everyday.score >= scoreKept(turn) + 2 * LEAST_LOSS;
    const lesson = lessonOf(turn, keptByBest, keptByPlayed);
    return { number, lesson, cause: cause!, keptByBest, keptByPlayed, everydayHelps };
  });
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
