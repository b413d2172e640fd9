import type { Ruleset } from '../../crossword/ruleset.ts';
import type { AnalysedTurn } from '../../engine/analysis/analysis.ts';
import type { DeepTurn } from '../../engine/deeper/deep-turn.ts';
import { weighTurn } from '../../engine/deeper/weigh-turn.ts';
import { lexiconOf, type WordSource } from '../../node/word-source.ts';

export function weigh(input: {
  ruleset: Ruleset;
  turn: AnalysedTurn;
  source: WordSource;
  rollouts: number | undefined;
}): DeepTurn {
  return weighTurn(input.ruleset, input.turn, lexiconOf(input.source), input.rollouts);
}
