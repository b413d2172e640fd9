import { z } from 'zod';
import { boardRows, EMPTY } from '../../crossword/board.ts';
import type { Game } from '../../crossword/game.ts';
import { classic } from '../../crossword/ruleset.ts';

export const stateSchema = z.object({
  gameid: z.string(),
  status: z.enum(['new', 'playing', 'cancelled', 'over']),
  board: z.string().describe('100 characters, row by row: a letter, or "_"'),
  ...Object.fromEntries(classic.premiums.map((_, y) => [`y${y}`, z.string()])),
  user_turn: z.string().describe('The player to move, or "None"'),
  user_letters: z.string(),
  user_score: z.int(),
  players: z.array(z.object({ user_name: z.string(), score: z.int() })),
  winners: z.array(z.string()),
});

export function stateOf(gameid: string, game: Game): z.infer<typeof stateSchema> {
  const board = game.board.toLowerCase().replaceAll(EMPTY, '_');
  const mover = game.toMove === null ? undefined : game.players[game.toMove];
  return {
    gameid,
    status: game.status,
    board,
    ...Object.fromEntries(boardRows(board).map((row, y) => [`y${y}`, row])),
    user_turn: mover?.name ?? 'None',
    user_letters: mover?.rack.toLowerCase() ?? '',
    user_score: mover?.score ?? 0,
    players: game.players.map(({ name, score }) => ({ user_name: name, score })),
    winners: game.players.filter((_, seat) => game.winners.includes(seat)).map(({ name }) => name),
  };
}
