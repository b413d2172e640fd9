import { workerData } from 'piscina';
import { type Match, playMatchGames, type Scores } from '../../engine/bots/match.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { lexiconFromText, loadLexicon } from '../../node/load-lexicon.ts';

export interface Batch {
  readonly match: Match;
  readonly from: number;
  readonly to: number;
}

// A thread is handed a player's words rather than their file, which may be a pipe that can be read only once.
const words: string | undefined = workerData;
const lexicon: Lexicon = words === undefined ? loadLexicon() : lexiconFromText('own', words);

export default function playBatch({ match, from, to }: Batch): Scores[] {
  return playMatchGames(match, lexicon, from, to);
}
