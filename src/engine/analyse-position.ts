import { refusalError, type WordkeepError } from '../core/refusal.ts';
import type { Position } from '../crossword/position.ts';
import { EndgameAnalyser } from './endgame/endgame-analyser.ts';
import { isEndgame } from './endgame/solve-endgame.ts';
import type { WordSource } from './moves.ts';
import type { Analyser, AnalyserOptions } from './outlook.ts';
import { isPreEndgame, PreEndgame } from './pre-endgame/pre-endgame.ts';
import { Simulation } from './simulation/simulation.ts';

/** Starts to rank the moves of a position by the chance of winning, by the method that fits the bag. */
export function analysePosition(position: Position, lexicon: WordSource, options: AnalyserOptions = {}): Analyser {
  const obstacle = obstacleTo(position);
  if (obstacle) throw obstacle;
  if (isEndgame(position)) return new EndgameAnalyser(position, lexicon, options);
  if (isPreEndgame(position)) return new PreEndgame(position, lexicon, options);
  return new Simulation(position, lexicon, options);
}

/** Why a position cannot be analysed, if it cannot. */
export function obstacleTo({ ruleset, racks, rack, unseen, bagSize }: Position): WordkeepError | undefined {
  if (!ruleset.settlesRacks || ruleset.placement !== 'connected') {
    return refusalError('cannot-analyse/rules', { rules: ruleset.name });
  }
  if (racks.length !== 2) return refusalError('cannot-analyse/players', { count: racks.length });
  const due = Math.min(ruleset.rackSize, rack.length + unseen.length - ruleset.rackSize);
  if (rack.length < due) return refusalError('cannot-analyse/rack', { count: rack.length, due });
  return bagSize === 0 && (rack === '' || unseen === '') ? refusalError('cannot-analyse/over') : undefined;
}
