import { unwrap } from '../../src/core/refusal.ts';
import { parseCgp } from '../../src/crossword/cgp.ts';
import { parseGcg } from '../../src/crossword/gcg/parse.ts';
import { replayGcg } from '../../src/crossword/gcg/replay.ts';
import { parseMove } from '../../src/crossword/notation.ts';
import { judgeGame } from '../../src/engine/analysis/analyse-game.ts';
import { madeAt } from '../../src/engine/analysis/judge.ts';
import type { Lexicon } from '../../src/lexicon/lexicon.ts';

export const analysedGcg = (text: string, lexicon: Lexicon) =>
  judgeGame(unwrap(replayGcg(unwrap(parseGcg(text)))), lexicon);

/** A game of one turn: Ann makes this move in this position. */
export function analysedTurn(cgp: string, written: string, lexicon: Lexicon) {
  const position = unwrap(parseCgp(cgp));
  const { ruleset, board, rack, scores } = position;
  const move = madeAt(position, unwrap(parseMove(written)));
  const totals = scores.with(0, scores[0]! + (move.kind === 'play' ? move.score : 0));
  const players = ['Ann', 'Ben'].map((name, seat) => ({ name, score: totals[seat]! }));
  const turns = [{ seat: 0, board, rack, position, move, withdrawn: false, totals }];
  return judgeGame({ ruleset, players, turns, warnings: [] }, lexicon);
}
