import { counted } from '../../core/text.ts';
import { makeCoordinates } from '../../crossword/notation.ts';
import type { Adjustment } from '../../crossword/transcript.ts';
import { describeWarning } from '../../crossword/warnings.ts';
import type { AnalysedMove, AnalysedTurn, Analysis, AnalysisFacts, Attempt, KeyTurnFacts } from './analysis.ts';
import { keyTurns } from './key-turns.ts';

// All the English of an analysis. It is made from the facts each time that they are shown, and never stored.

export function inWords(facts: AnalysisFacts): Analysis {
  const { turns, warningFacts } = facts;
  const players = facts.players.map((player, seat) => ({
    ...player,
    keyTurns: keyTurns(turns.filter((turn) => turn.seat === seat)).map((key) => ({
      ...key,
      text: describeKeyTurn(key, turns[key.number - 1]!),
    })),
  }));
  return { ...facts, players, warnings: warningFacts.map(describeWarning) };
}

export function titleFor(names: readonly string[]): string {
  return names.join(names.length === 2 ? ' against ' : ', ');
}

/** It does not give the best move away. */
export function describeAttempt({ verdict, equityLoss, equityGain }: Omit<Attempt, 'text'>): string {
  const left = `There is a move worth about ${points(equityLoss)} more.`;
  return {
    best: 'You found it: no move is better.',
    better: `Better than in the game, by about ${points(equityGain)}. ${left}`,
    same: `As good as the move in the game. ${left}`,
    worse: `The move in the game was about ${points(-equityGain)} better. ${left}`,
  }[verdict];
}

export function describeAdjustment({ reason, tiles, points }: Adjustment): string {
  return {
    'end-tiles': `${points < 0 ? 'Own tiles left' : 'Tiles left to others'}${tiles && `: ${tiles}`}`,
    challenge: 'Challenge',
    time: 'Over time',
    resigned: 'Resigned',
    other: 'Other points in the file',
  }[reason];
}

function describeKeyTurn(key: KeyTurnFacts, turn: AnalysedTurn): string {
  const everyday = key.everydayHelps && turn.everyday;
  const withinReach = everyday ? ` With everyday words alone, ${named(everyday)} scores ${everyday.score}.` : '';
  return `${happened(turn)} ${named(turn.best[0]!)} ${missed(key, turn)}.${withinReach}`;
}

function happened({ played, withdrawn }: AnalysedTurn): string {
  if (played.kind !== 'play') return `${named(played)} scored nothing.`;
  const word = played.word.toUpperCase();
  return withdrawn ? `${word} was challenged off.` : `${word} scored ${played.score}.`;
}

function missed({ lesson, keptByBest, keptByPlayed }: KeyTurnFacts, { best, basis, equityLoss }: AnalysedTurn): string {
  const { score } = best[0]!;
  const loss = points(equityLoss!);
  const finished = `finished ${basis === 'estimate' ? 'an estimated ' : ''}${loss} better off`;
  const longRun = `which is worth about ${loss} more in the long run`;
  const instead = keptByPlayed && ` instead of ${spaced(keptByPlayed)}`;
  return {
    'go-out': `would have used the last tiles and ${finished}`,
    'finish-better': `would have ${finished}`,
    'do-not-play': `${keptByBest && `and keeping ${spaced(keptByBest)} `}was worth about ${loss} more`,
    'use-every-tile': `would have used every tile, for ${score}`,
    'score-more': `would have scored ${score}`,
    'save-the-blank': `scores ${score} and saves the blank, ${longRun}`,
    'keep-better-tiles': `scores ${score} and keeps ${spaced(keptByBest)}${instead}, ${longRun}`,
  }[lesson];
}

function named(move: AnalysedMove): string {
  if (move.kind === 'play') return `${move.word.toUpperCase()} at ${makeCoordinates(move)}`;
  return move.kind === 'exchange' ? `Exchanging ${spaced(move.tiles)}` : 'Passing';
}

function points(equity: number): string {
  return counted(Math.round(equity), 'point');
}

/** Loose tiles are spaced out, so that they are not read as a word. */
function spaced(tiles: string): string {
  return [...tiles].join(' ');
}
