import { unwrap } from '../../core/refusal.ts';
import { parseCgp } from '../../crossword/cgp.ts';
import { scorePlay } from '../../crossword/placement.ts';
import type { Ruleset } from '../../crossword/ruleset.ts';
import { sortTiles } from '../../crossword/tiles.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { AnalysedMove, AnalysedTurn, AnalysisFacts } from '../analysis/analysis.ts';
import { scoreKept, wordsPlayedBy } from '../analysis/analysis.ts';
import { analysedMove } from '../analysis/judge.ts';
import { allPlays } from '../moves.ts';
import { heavyTilesOf, isFairCrossWord, lessonWeight } from './lessons.ts';
import { type Level, levelOf } from './level.ts';

const WORDS_PER_GAME = 5;
/** A mix sticks better than five of a kind. */
const LONG_WORDS_PER_GAME = 3;
const HEAVY_WORDS_PER_GAME = 2;
/** In points of equity. A smaller gain is no miss. */
const LEAST_GAIN = 5;
/** In points of score. Only a practised player sees the worth of a play that does little but fix the rack. */
const LEAST_EXTRA_SCORE: Record<Level, number> = { beginner: 6, casual: 6, club: 4, expert: 1 };
/** Fewer words are better than a weak one. */
const LEAST_WORTH = 1.5;

export interface Learner {
  /** Their seat in the analysis. */
  readonly seat: number;
  /** Their analysed games before this one, summed. */
  readonly past: { readonly judgedTurns: number; readonly equityLoss: number };
  /** In their other games. */
  readonly playedWords: ReadonlySet<string>;
  readonly droppedWords: ReadonlySet<string>;
  /** The sorted letters of each card that they have. */
  readonly keptLetters: ReadonlySet<string>;
}

/** A player of whom nothing is known but the game in hand. */
export const NEWCOMER: Omit<Learner, 'seat'> = {
  past: { judgedTurns: 0, equityLoss: 0 },
  playedWords: new Set(),
  droppedWords: new Set(),
  keptLetters: new Set(),
};

export interface MissedWord {
  readonly word: string;
  readonly turnNumber: number;
  /** Where it would have gone. Its equity is `null` in an endgame, whose search values only a few plays. */
  readonly move: AnalysedMove;
  /** The learner has a card for these letters. */
  readonly again: boolean;
}

interface Candidate extends MissedWord {
  readonly worth: number;
}

/** Up to five new words that a player should learn from a game, the most valuable first, then the kept ones missed again. */
export function chooseMissedWords(analysis: AnalysisFacts, learner: Learner, lexicon: Lexicon): MissedWord[] {
  const { judgedTurns, equityLoss } = analysis.players[learner.seat]!;
  const own = analysis.turns.filter(({ seat }) => seat === learner.seat);
  const playedHere = wordsPlayedBy(learner.seat, own);
  const form = {
    equityLoss: equityLoss + learner.past.equityLoss,
    judgedTurns: judgedTurns + learner.past.judgedTurns,
    scores: own.map(scoreKept),
    wordsPlayed: new Set([...learner.playedWords, ...playedHere]),
  };
  const level = levelOf(form, lexicon);
  const lettersPlayed = new Set(playedHere.map(sortTiles));
  const candidates = own
    .flatMap((turn) => missedOn(turn, analysis, level, learner, lexicon))
    .filter(({ word }) => !lettersPlayed.has(sortTiles(word)))
    .sort((a, b) => b.worth - a.worth);

  const chosen: Candidate[] = [];
  for (const candidate of candidates) {
    if (!candidate.again && candidate.worth >= LEAST_WORTH && addsTo(chosen, candidate, analysis.ruleset))
      chosen.push(candidate);
  }
  const again = new Map(
    candidates
      .filter(({ again }) => again)
      .reverse()
      .map((miss) => [sortTiles(miss.word), miss]),
  );
  return [...chosen, ...again.values()].map(({ word, turnNumber, move, again }) => ({ word, turnNumber, move, again }));
}

function missedOn(
  turn: AnalysedTurn,
  analysis: AnalysisFacts,
  level: Level,
  learner: Learner,
  lexicon: Lexicon,
): Candidate[] {
  if (turn.cgp === null || turn.equityLoss! < LEAST_GAIN) return [];
  const position = unwrap(parseCgp(turn.cgp, analysis.ruleset));
  const playedScore = scoreKept(turn);
  const found = new Map<string, Candidate>();
  for (const play of allPlays(position, lexicon)) {
    const extraScore = play.score - playedScore;
    // An endgame's equities come from a search, which values only a few plays: there, points stand in for the rest.
    const lead = turn.basis === 'equity' ? play.equity - turn.played.equity! : extraScore;
    const gain = Math.min(lead, turn.equityLoss!);
    const word = play.move.word.toUpperCase();
    // A word that is mostly on the board already is a hook, which a card of jumbled letters does not teach.
    const isFromRack = play.tiles.length >= Math.max(word.length - 2, word.length / 2);
    if (gain < LEAST_GAIN || extraScore < LEAST_EXTRA_SCORE[level] || !isFromRack || found.has(word)) continue;
    const again = learner.keptLetters.has(sortTiles(word));
    const isNew = !learner.playedWords.has(word) && !learner.droppedWords.has(word);
    if (!again && !isNew) continue;
    const weight = again ? 1 : lessonWeight(word, level, analysis.ruleset, lexicon);
    if (weight === 0) continue;
    const scored = unwrap(scorePlay(analysis.ruleset, turn.board, play.move));
    const isWithinReach = (other: string): boolean =>
      other === word || learner.playedWords.has(other) || isFairCrossWord(other, level, lexicon);
    if (scored.words.some((formed) => lexicon.isOffensive(formed.word) || !isWithinReach(formed.word))) continue;
    const move = analysedMove({ kind: 'play', ...scored }, turn.basis === 'equity' ? play.equity : null);
    // A better rack is a lesson, but more points are a plainer one.
    const felt = (gain + Math.min(gain, extraScore)) / 2;
    found.set(word, { word, turnNumber: turn.number, move, again, worth: Math.sqrt(felt) * weight });
  }
  return [...found.values()];
}

/** One word a turn, one for each heavy tile, no two that are nearly the same, and not too many of a kind. */
function addsTo(chosen: readonly Candidate[], { word, turnNumber }: Candidate, ruleset: Ruleset): boolean {
  const words = [...chosen.map((other) => other.word), word];
  const long = words.filter(({ length }) => length >= ruleset.rackSize);
  const heavy = words.filter((one) => !long.includes(one)).flatMap((one) => heavyTilesOf(one, ruleset).slice(0, 1));
  return (
    words.length <= WORDS_PER_GAME &&
    long.length <= LONG_WORDS_PER_GAME &&
    heavy.length <= HEAVY_WORDS_PER_GAME &&
    new Set(heavy).size === heavy.length &&
    chosen.every((other) => other.turnNumber !== turnNumber && !areAlike(word, other.word))
  );
}

function areAlike(a: string, b: string): boolean {
  const stem = Math.min(4, a.length, b.length);
  return sortTiles(a) === sortTiles(b) || a.slice(0, stem) === b.slice(0, stem) || a.includes(b) || b.includes(a);
}
