import { z } from 'zod';
import type { GameStatus } from '../crossword/game.ts';
import type { Play } from '../crossword/placement.ts';
import type { SeenEvent } from '../crossword/view.ts';
import { BOT_NAMES } from '../engine/bots/levels.ts';
import { playSchema, statusSchema, tileSchema, viewSchema } from './game-view.ts';
import { operations } from './operation.ts';

const time = z.number().describe('Milliseconds since 1970');
const rules = z.enum(['standard', 'classic']);
const botLevel = z.enum(BOT_NAMES);

const newGameSchema = z.object({
  rules: rules.default('standard'),
  wordList: z.string().optional().describe('An id from /word-lists. The default is the list that Wordkeep ships'),
  seats: z
    .array(
      z.discriminatedUnion('kind', [
        z.object({ kind: z.literal('me') }),
        z.object({ kind: z.literal('open') }).describe('Taken by whoever opens the invitation'),
        z.object({ kind: z.literal('bot'), level: botLevel }),
        z.object({ kind: z.literal('local'), name: z.string() }).describe('A person who shares your device'),
      ]),
    )
    .describe('Two to four, in the order of play. Exactly one is "me"'),
});

const turn = z.int().describe('`view.turn` of the game that the move answers');

const moveSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('play'), turn, tiles: z.array(tileSchema).max(32) }),
  z.object({ kind: z.literal('exchange'), turn, tiles: z.string().max(32) }),
  z.object({ kind: z.literal('pass'), turn }),
  z.object({ kind: z.literal('typed'), turn, text: z.string().max(80).describe('"8H WORD", "-ABC" or "pass"') }),
]);

const seatSchema = z.object({
  kind: z.enum(['person', 'local', 'bot', 'open']),
  name: z.string().describe('Empty for an open seat'),
  level: botLevel.nullable(),
  isYours: z.boolean().describe('Whether you move for it: your own seat, or one that shares your device'),
  score: z.int(),
  outcome: z.enum(['won', 'lost', 'drew']).nullable(),
});

const gameSummarySchema = z.object({
  id: z.string(),
  rules,
  status: statusSchema.describe('"new" while a seat is open'),
  seats: z.array(seatSchema),
  toMove: z.int().nullable(),
  yourTurn: z.boolean(),
  ranked: z.boolean(),
  createdAt: time,
  updatedAt: time,
});

const wordListSchema = z.object({ id: z.string(), name: z.string() });

const gameSchema = gameSummarySchema.extend({
  revision: z.int().describe('Grows with every change to the game, chat aside'),
  wordList: wordListSchema,
  invitation: z.string().nullable().describe('The secret of the link /join/INVITATION, while a seat is open'),
  passAndPlay: z.boolean().describe('If so, `view` is that of whichever of your seats moves next'),
  hintsAllowed: z.boolean(),
  canResignIdle: z.boolean().describe('Whether the player to move has been away for 14 days'),
  rematchId: z.string().nullable(),
  view: viewSchema,
});

const moveReplySchema = z.object({
  game: gameSchema,
  keptWords: z.array(z.string()).describe('The words of this play that you once missed and kept'),
});

const gameListSchema = z.object({
  current: z.array(gameSummarySchema).describe('Every unfinished game, those where it is your turn first'),
  finished: z.array(gameSummarySchema).describe('A page of those that are over or cancelled, newest first'),
  nextOffset: z.int().nullable().describe('The `offset` of the next page of finished games'),
});

const invitationSchema = z.object({
  rules,
  wordList: wordListSchema,
  host: z.string(),
  status: statusSchema,
  seats: z.array(seatSchema.pick({ kind: true, name: true, level: true })),
  gameId: z.string().nullable().describe('Set if you already have a seat'),
});

const hintsSchema = z.object({
  turn: z.int(),
  plays: z.array<z.ZodType<Play>>(playSchema).describe('The best first. Empty if no word can be played'),
});

export const meaningSchema = z.object({ word: z.string(), valid: z.boolean(), definitions: z.array(z.string()) });

const chatMessageSchema = z.object({
  number: z.int().describe('Counts from 1 in each game'),
  seat: z.int(),
  text: z.string(),
  sentAt: time,
});

const chatSchema = z.object({ messages: z.array(chatMessageSchema).describe('The latest 200, oldest first') });

const recordSchema = z.object({ wins: z.int(), losses: z.int(), draws: z.int() });

const rankingsSchema = z.object({
  rankings: z.array(recordSchema.extend({ name: z.string(), isYou: z.boolean() })).describe('The first 100'),
  you: recordSchema,
});

const wordListsSchema = z.object({
  wordLists: z.array(wordListSchema.extend({ size: z.int() })).describe('The default first'),
});

export type NewGame = z.input<typeof newGameSchema>;
export type MoveRequest = z.infer<typeof moveSchema>;
export type MoveReply = z.infer<typeof moveReplySchema>;
export type GameSummary = z.infer<typeof gameSummarySchema>;
export type GameDetails = z.infer<typeof gameSchema>;
export type GameList = z.infer<typeof gameListSchema>;
export type Invitation = z.infer<typeof invitationSchema>;
export type Hints = z.infer<typeof hintsSchema>;
export type Meaning = z.infer<typeof meaningSchema>;
export type ChatMessage = z.infer<typeof chatMessageSchema>;
export type Chat = z.infer<typeof chatSchema>;
export type Rankings = z.infer<typeof rankingsSchema>;
export type WordLists = z.infer<typeof wordListsSchema>;

/** Goes to every player of a game. It holds only what all of them may know. */
export interface GameChanged {
  readonly type: 'game-changed';
  readonly gameId: string;
  readonly revision: number;
  readonly status: GameStatus;
  readonly turn: number;
  readonly toMove: number | null;
  /** What was last added to the log, if this change added anything. */
  readonly last: SeenEvent | null;
}

export interface GameChat {
  readonly type: 'game-chat';
  readonly gameId: string;
  readonly message: ChatMessage;
}

/** To anyone without a seat in a game, each operation on it is 404. */
export const games = operations('Games', {
  createGame: { route: 'POST /games', summary: 'Start a game', body: newGameSchema, reply: gameSchema, asIs: true },
  listGames: {
    route: 'GET /games',
    summary: 'List your games',
    query: z.object({ offset: z.coerce.number().int().min(0).max(1e9).default(0) }),
    reply: gameListSchema,
  },
  showInvitation: {
    route: 'GET /invitations/:secret',
    summary: 'See what an invitation is to',
    public: true,
    reply: invitationSchema,
  },
  acceptInvitation: {
    route: 'POST /invitations/:secret/accept',
    summary: 'Take an open seat',
    reply: gameSchema,
    asIs: true,
  },
  showRankings: { route: 'GET /rankings', summary: 'Rank the players by wins and losses', reply: rankingsSchema },
  listWordLists: {
    route: 'GET /word-lists',
    summary: 'List the word lists that a new game may use',
    public: true,
    reply: wordListsSchema,
  },

  showGame: {
    route: 'GET /games/:id',
    summary: 'See the game and its history from your seat',
    reply: gameSchema,
    asIs: true,
  },
  makeMove: {
    route: 'POST /games/:id/moves',
    summary: 'Play, exchange or pass',
    body: moveSchema,
    reply: moveReplySchema,
    asIs: true,
    repeatable: true,
  },
  resignFromGame: {
    route: 'POST /games/:id/resign',
    summary: 'Resign',
    body: z.object({ seat: z.int().optional().describe('Which of your seats, in pass-and-play') }).nullish(),
    reply: gameSchema,
  },
  resignIdlePlayer: {
    route: 'POST /games/:id/resign-idle',
    summary: 'Resign the player who has not moved for 14 days',
    reply: gameSchema,
  },
  cancelOwnGame: {
    route: 'POST /games/:id/cancel',
    summary: 'Cancel the game, so that it counts for nobody',
    reply: gameSchema,
  },
  startRematch: {
    route: 'POST /games/:id/rematch',
    summary: 'Play the same players again; the reply is the new game',
    reply: gameSchema,
  },
  suggestPlays: { route: 'GET /games/:id/hints', summary: 'Suggest plays, in a game against bots', reply: hintsSchema },
  lookUpGameWord: {
    route: 'GET /games/:id/words/:word',
    summary: "Look a word up in the game's word list",
    params: { word: z.string().min(1).max(64) },
    reply: meaningSchema,
  },
  downloadGcg: { route: 'GET /games/:id/gcg', summary: 'Download a finished game as GCG', reply: 'text-file' },
  readChat: { route: 'GET /games/:id/chat', summary: 'Read the chat', reply: chatSchema },
  sendChatMessage: {
    route: 'POST /games/:id/chat',
    summary: 'Say something',
    body: z.object({ text: z.string() }),
    reply: chatMessageSchema,
  },
});
