import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  addClassicPlayer,
  cancelClassicGame,
  classicHistory,
  newClassicGame,
  playClassicMove,
  showClassicGame,
  startClassicGame,
  type TimedMove,
} from '../../app/games/classic.ts';
import { refusalError } from '../../core/refusal.ts';
import type { Move } from '../../crossword/actions.ts';
import { boardRows, EMPTY } from '../../crossword/board.ts';
import type { Game } from '../../crossword/game.ts';
import { classic } from '../../crossword/ruleset.ts';
import type { Api } from '../instance.ts';
import { text, trueOrFalse, wholeNumber } from './parameters.ts';
import { messageSchema, operation } from './replies.ts';

const params = z.object({ gameid: text });

const stateSchema = z.object({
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

const moveSchema = z.object({
  user_name: text,
  word: text
    .regex(/^[a-zA-Z]*$/, 'must hold only the letters a to z')
    .optional()
    .describe('The whole word. Leave it out to pass'),
  x: wholeNumber.optional().describe('The column of its first letter, 0 to 9'),
  y: wholeNumber.optional().describe('The row of its first letter, 0 to 9'),
  across: trueOrFalse.optional().describe('False for down'),
});

const pastMoveSchema = z.object({
  user_name: z.string(),
  x: z.int().optional(),
  y: z.int().optional(),
  across: z.boolean().optional(),
  word: z.string(),
  moveScore: z.int(),
  time: z.string(),
});

export async function gameRoutes(api: Api): Promise<void> {
  const { app } = api;

  const idSchema = z.object({ gameid: z.string(), urlsafe_key: z.string() });
  api.post('/game/new', { schema: operation('Games', 'new_unstarted_game', 'Make a game', idSchema) }, async () => {
    const gameid = await newClassicGame(app);
    return { gameid, urlsafe_key: gameid };
  });

  const querystring = z.object({ user_name: text });
  api.put(
    '/game/:gameid/add_user',
    { schema: { ...operation('Games', 'add_user', 'Add a player to a new game', messageSchema), params, querystring } },
    async ({ params, query }) => ({
      message: `User ${await addClassicPlayer(app, params.gameid, query.user_name)} added!`,
    }),
  );

  api.put(
    '/game/:gameid/start',
    { schema: { ...operation('Games', 'start_game', 'Start a game', stateSchema), params } },
    async ({ params: { gameid } }) => stateOf(gameid, await startClassicGame(app, gameid)),
  );

  api.get(
    '/game/:gameid',
    { schema: { ...operation('Games', 'get_game', 'See a game', stateSchema), params } },
    async ({ params: { gameid } }) => stateOf(gameid, await showClassicGame(app, gameid)),
  );

  const movedSchema = stateSchema.extend(messageSchema.shape);
  api.put(
    '/game/:gameid/move',
    {
      schema: {
        ...operation('Games', 'make_move', 'Play a word, or pass', movedSchema),
        params,
        querystring: moveSchema,
      },
      preValidation: ignorePositionOfPass,
    },
    async ({ params: { gameid }, query }) => {
      const game = await playClassicMove(app, gameid, query.user_name, moveOf(query));
      return { ...stateOf(gameid, game), message: scoreMessage(game) };
    },
  );

  api.put(
    '/game/:gameid/cancel',
    { schema: { ...operation('Games', 'cancel_game', 'Cancel a game', messageSchema), params } },
    async ({ params: { gameid } }) => {
      await cancelClassicGame(app, gameid);
      return { message: 'Game is cancelled.' };
    },
  );

  const historySchema = z.object({ moves: z.array(pastMoveSchema) });
  api.get(
    '/game/:gameid/history',
    { schema: { ...operation('Games', 'get_game_history', "List a game's moves", historySchema), params } },
    async ({ params: { gameid } }) => ({ moves: (await classicHistory(app, gameid)).map(pastMoveOf) }),
  );
}

async function ignorePositionOfPass(request: FastifyRequest): Promise<void> {
  const { user_name, word = '' } = request.query as Record<string, unknown>;
  if (word === '') request.query = { user_name };
}

function moveOf({ word, x, y, across }: z.infer<typeof moveSchema>): Move {
  if (!word) return { kind: 'pass' };
  if (x === undefined || y === undefined || across === undefined) {
    throw refusalError('bad-request/classic-word');
  }
  return { kind: 'play', x, y, across, word: word.toUpperCase() };
}

function scoreMessage({ log, players }: Game): string {
  const event = log.at(-1);
  const total = event && 'seat' in event ? players[event.seat]?.score : 0;
  return `You added ${event?.kind === 'play' ? event.score : 0} for a total score of ${total}.`;
}

function pastMoveOf({ name, event, time }: TimedMove): z.infer<typeof pastMoveSchema> {
  const pass = { user_name: name, word: '', moveScore: 0, time: new Date(time).toISOString() };
  if (event.kind === 'pass') return pass;
  return {
    ...pass,
    x: event.x,
    y: event.y,
    across: event.across,
    word: event.word.toLowerCase(),
    moveScore: event.score,
  };
}

function stateOf(gameid: string, game: Game): z.infer<typeof stateSchema> {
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
