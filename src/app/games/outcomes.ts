import type { Game } from '../../crossword/game.ts';
import type { RulesetName } from '../../crossword/ruleset.ts';
import type { Tally } from '../../store/games/tallies.ts';
import type { Outcome } from '../../store/tables/games.ts';

const SHARED_TOP_SCORE: Record<RulesetName, Outcome> = { standard: 'drew', classic: 'won' };

export function outcomeOf(rules: RulesetName, { status, winners }: Game, seat: number): Outcome | null {
  if (status !== 'over') return null;
  if (!winners.includes(seat)) return 'lost';
  return winners.length > 1 ? SHARED_TOP_SCORE[rules] : 'won';
}

export function tallyFor(outcome: Outcome | null): Tally {
  return { wins: Number(outcome === 'won'), losses: Number(outcome === 'lost'), draws: Number(outcome === 'drew') };
}

export function hasEnded({ status }: Game): boolean {
  return status === 'over' || status === 'cancelled';
}
