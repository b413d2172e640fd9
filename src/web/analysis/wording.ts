import type { AnalysisDetails } from '../../contract/analyses.ts';
import { counted } from '../../core/text.ts';
import { squareName } from '../../crossword/board.ts';
import type { AnalysedMove, AnalysedTurn } from '../../engine/analysis/analysis.ts';
import { scoreKept, tilesKept } from '../../engine/analysis/analysis.ts';

/** Losses below this are within the error of the leave values. */
const CLOSE_ENOUGH = 3;
const COSTLY = 20;

/** A turn opens on the word kept from it, as a card's link expects, or on the move named, or as a puzzle. */
export function turnHref(analysisId: string, number: number, as?: 'played' | 'best' | 'retry'): string {
  return `/reviews/${analysisId}?turn=${number}${as ? `&${as}` : ''}`;
}

/** Where several players shared the screen, none of them is "you". */
export function isYou({ yourSeats }: AnalysisDetails, seat: number): boolean {
  return yourSeats.length === 1 && yourSeats[0] === seat;
}

export function nameOf(details: AnalysisDetails, seat: number): string {
  return isYou(details, seat) ? 'You' : (details.review.players[seat]?.name ?? '');
}

/** The play that one of the user's kept words comes from. It need not be among the best few. */
export function keptMoveOf({ kept }: AnalysisDetails, { number }: AnalysedTurn): AnalysedMove | undefined {
  return kept.find(({ turnNumber }) => turnNumber === number)?.move ?? undefined;
}

/** A move for a person who has never seen notation: `QUIZ` and `H8 across`. */
export function describeMove(move: AnalysedMove): { what: string; where: string } {
  if (move.kind === 'pass') return { what: 'Pass', where: '' };
  if (move.kind === 'exchange') return { what: `Exchange ${move.tiles || move.count}`, where: '' };
  return { what: move.word.toUpperCase(), where: `${squareName(move)} ${move.across ? 'across' : 'down'}` };
}

export function isWellPlayed({ equityLoss }: AnalysedTurn): boolean {
  return equityLoss !== null && equityLoss < CLOSE_ENOUGH;
}

export function verdictOn(turn: AnalysedTurn): { text: string; tone: 'plain' | 'good' | 'warn' | 'bad' } {
  const { equityLoss } = turn;
  if (equityLoss === null) return { text: 'Not judged', tone: 'plain' };
  if (isWellPlayed(turn)) return { text: equityLoss === 0 ? 'Best' : 'Close', tone: 'good' };
  return { text: `${Math.round(equityLoss)} short`, tone: equityLoss < COSTLY ? 'warn' : 'bad' };
}

function describePlayed({ played, withdrawn }: AnalysedTurn): string {
  if (played.kind === 'pass') return 'passed';
  if (played.kind === 'exchange') return `exchanged ${counted(played.count, 'tile')}`;
  const word = played.word.toUpperCase();
  return withdrawn ? `had ${word} challenged off` : `played ${word} for ${played.score}`;
}

function about({ basis }: AnalysedTurn, equity: number): string {
  return `${basis === 'estimate' ? 'an estimated' : 'about'} ${counted(Math.round(Math.abs(equity)), 'point')}`;
}

/** What happened on a turn and what it cost, without giving the better move away. */
export function tellTurn(details: AnalysisDetails, turn: AnalysedTurn): string {
  const played = `${nameOf(details, turn.seat)} ${describePlayed(turn)}.`;
  if (turn.equityLoss === null) return played;
  if (turn.equityLoss === 0) return `${played} No move was better.`;
  if (isWellPlayed(turn)) return `${played} That is as near the best as matters.`;
  return `${played} The best move was worth ${about(turn, turn.equityLoss)} more.`;
}

/** A move that was not played, set against the one that was. */
export function tellAlternative(turn: AnalysedTurn, move: AnalysedMove): string {
  const kept = [...tilesKept(turn, move)].map((tile) => (tile === '?' ? 'a blank' : tile)).join(', ');
  const does = `${describeMove(move).what} scores ${move.score} and ${kept ? `keeps ${kept}` : 'uses every tile'}.`;
  if (move.equity === null || turn.played.equity === null) return does;
  const gain = move.equity - turn.played.equity;
  if (Math.round(Math.abs(gain)) === 0) return `${does} It is as good as the move played.`;
  return `${does} In all it is worth ${about(turn, gain)} ${gain > 0 ? 'more' : 'less'} than the move played.`;
}

/** For a puzzle, from vague to nearly the answer. An everyday word that scores more comes first, as anyone can find it. */
export function cluesFor(turn: AnalysedTurn): string[] {
  const { best, everyday } = turn;
  const clues = (name: string, move: AnalysedMove | undefined): string[] => {
    if (!move) return [];
    if (move.kind !== 'play') return [`${name} puts no tile down. Type “pass”, or “exchange” and the tiles.`];
    const { what, where } = describeMove(move);
    return [
      `${name} scores ${move.score} with ${counted(move.tiles.length, 'tile')}.`,
      `${name} has ${what.length} letters, from ${where}.`,
      `${name} starts with ${what.slice(0, Math.ceil(what.length / 3))}, from ${where}.`,
    ];
  };
  const easier = everyday && everyday.score > scoreKept(turn) ? everyday : undefined;
  return [...clues('An everyday word', easier), ...clues('The best move', best[0])];
}

export const BASIS_NOTES: Readonly<Record<AnalysedTurn['basis'], string>> = {
  equity: 'Equity is the points plus the worth of the tiles kept for the next turn.',
  endgame: 'The bag is empty: equity is what the move gains by the end of the game, with best play on both sides.',
  estimate: 'An estimate: the bag is empty, and the search to the end of the game did not finish.',
  'partial-rack': 'The record does not give the whole rack, so this turn is not judged.',
};
