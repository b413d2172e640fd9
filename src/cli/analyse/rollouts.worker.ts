import { workerData } from 'piscina';
import { standard } from '../../crossword/ruleset.ts';
import type { WordSource } from '../../engine/moves.ts';
import { type Rollout, Rollouts, type Trial } from '../../engine/simulation/rollouts.ts';
import { WordGraph } from '../../lexicon/word-graph.ts';

export interface Batch {
  readonly trial: Trial;
  readonly moves: readonly number[];
  readonly draws: readonly number[];
}

const lexicon: WordSource = { graph: new WordGraph(workerData) };

export default function rollOut({ trial, moves, draws }: Batch): Map<number, Rollout>[] {
  // The engine keeps its working memory by ruleset, and each message brings a new copy of that.
  const rollouts = new Rollouts({ ...trial, position: { ...trial.position, ruleset: standard } }, lexicon);
  return draws.map((draw) => rollouts.onDraw(draw, moves));
}
