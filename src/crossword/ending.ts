import type { Ending, Game, Player } from './game.ts';
import { tileValue } from './tiles.ts';

/** Ends the game if the move or resignation just made calls for it, with the racks settled and the winners named. */
export function endIfDue(game: Game): Game {
  const ending = endingOf(game);
  if (!ending) return game;
  const players = game.players.map((player) => {
    const adjustment = adjustmentOf(game, ending, player);
    return { ...player, adjustment, score: player.score + adjustment };
  });
  const top = Math.max(...players.filter(isIn).map(({ score }) => score));
  const winners = players.flatMap((player, seat) => (isIn(player) && player.score === top ? [seat] : []));
  return { ...game, status: 'over', toMove: null, ending, players, winners };
}

function isIn(player: Player): boolean {
  return !player.resigned;
}

function endingOf({ setup: { ruleset }, players }: Game): Ending | undefined {
  const remaining = players.filter(isIn);
  if (remaining.length < Math.min(2, players.length)) return 'resignation';
  if (ruleset.settlesRacks && remaining.some(({ rack }) => rack === '')) return 'played-out';
  return remaining.every(({ scorelessTurns }) => scorelessTurns >= ruleset.scorelessRounds) ? 'scoreless' : undefined;
}

function adjustmentOf({ setup: { ruleset }, players }: Game, ending: Ending, player: Player): number {
  if (!ruleset.settlesRacks || ending === 'resignation' || player.resigned) return 0;
  const loss = 0 - tileValue(ruleset, player.rack);
  if (ending === 'scoreless') return loss;
  const allRacks = tileValue(ruleset, players.map(({ rack }) => rack).join(''));
  if (players.filter(isIn).length === 2) return player.rack === '' ? 2 * allRacks : 0;
  return player.rack === '' ? allRacks : loss;
}
