import { COMMONNESS } from '../../lexicon/commonness.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';

export type Level = 'beginner' | 'casual' | 'club' | 'expert';

/** What tells how well someone plays. */
interface Form {
  /** Summed over the judged turns of this game and the last few. */
  readonly equityLoss: number;
  readonly judgedTurns: number;
  /** The score of each of their turns in this game. */
  readonly scores: readonly number[];
  readonly wordsPlayed: ReadonlySet<string>;
}

/** The least equity lost per turn, after credits, at each level. */
const LEVEL_FLOORS = { beginner: 25, casual: 10, club: -13 };
/** Imagined turns of a casual player, so that one lucky game does not make an expert. */
const PRIOR = { judgedTurns: 4, lossPerTurn: 24 };
/** Loss per turn that is forgiven for the share of a player's words that are not everyday ones. */
const VOCABULARY_CREDIT = { perShare: 20, most: 12 };
/** The same for each point that their mean score lies above a beginner's. */
const SCORING_CREDIT = { above: 12, perPoint: 0.8 };

/** A few missed long words swing a game's loss widely, so a player's words and scores count as evidence too. */
export function levelOf({ equityLoss, judgedTurns, scores, wordsPlayed }: Form, lexicon: Lexicon): Level {
  const loss = (equityLoss + PRIOR.judgedTurns * PRIOR.lossPerTurn) / (judgedTurns + PRIOR.judgedTurns);
  const figure = loss - vocabularyCredit(wordsPlayed, lexicon) - scoringCredit(scores, judgedTurns);
  if (figure >= LEVEL_FLOORS.beginner) return 'beginner';
  if (figure >= LEVEL_FLOORS.casual) return 'casual';
  return figure >= LEVEL_FLOORS.club ? 'club' : 'expert';
}

function vocabularyCredit(words: ReadonlySet<string>, lexicon: Lexicon): number {
  const unusual = [...words].filter((word) => lexicon.commonness(word) < COMMONNESS.everyday && lexicon.has(word));
  const { perShare, most } = VOCABULARY_CREDIT;
  return Math.min(most, (perShare * unusual.length) / (words.size + PRIOR.judgedTurns));
}

/** Where earlier games tell too, this one's scores count for about half, as they may be luck. */
function scoringCredit(scores: readonly number[], judgedTurns: number): number {
  const { above, perPoint } = SCORING_CREDIT;
  const turns = Math.max(scores.length, Math.min(judgedTurns, 2 * scores.length)) + PRIOR.judgedTurns;
  return (perPoint * scores.reduce((sum, score) => sum + score - above, 0)) / turns;
}
