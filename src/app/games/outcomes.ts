import type { Rankings } from '../../contract/games.ts';
import type { Game } from '../../crossword/game.ts';
import type { RulesetName } from '../../crossword/ruleset.ts';
import { type Tally, tallyOf, topPlayers } from '../../store/games/tallies.ts';
import type { Outcome } from '../../store/tables/games.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';

const PLACES = 100;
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

export async function showRankings(app: App, user: User): Promise<Rankings> {
  const top = await topPlayers(app.store.db, PLACES);
  return {
    rankings: top.map(({ id, ...record }) => ({ ...record, isYou: id === user.id })),
    you: (await tallyOf(app.store.db, user.id)) ?? tallyFor(null),
  };
}
