import { z } from 'zod';
import { DIFFICULTIES } from '../../../hangman/difficulty.ts';

const recordSchema = z.object({ played: z.number(), won: z.number(), streak: z.number(), bestStreak: z.number() });

export const newGameSchema = z.union(
  [
    z.strictObject({ difficulty: z.enum(DIFFICULTIES).default('medium') }),
    z.strictObject({ deckId: z.string().describe('One of your own decks.') }),
    z.strictObject({ linkId: z.string().describe('A challenge, or a deck that someone shared.') }),
  ],
  { error: 'Give one of: difficulty (easy, medium or hard), deckId, linkId' },
);

export const gameSchema = z.object({
  id: z.string(),
  kind: z.enum(['word', 'deck', 'challenge', 'shared-deck']),
  source: z.string().describe('The difficulty, deckId or linkId that started the game.'),
  title: z.string(),
  clue: z.string().nullable(),
  status: z.enum(['playing', 'won', 'lost']),
  shown: z.array(z.string().nullable()).describe('Each character of the secret, or null for a letter not yet found.'),
  guesses: z.array(z.string()),
  misses: z.array(z.string()).describe('The seventh loses the game.'),
  keys: z.array(z.string()).describe('An alphabet that holds every letter needed.'),
  ending: z
    .object({
      secret: z.string(),
      meanings: z.array(z.string()),
      kept: z.boolean().describe('The lost word became a card.'),
    })
    .nullable()
    .describe('Null until the game is over.'),
  record: recordSchema,
});

export const overviewSchema = z.object({ record: recordSchema, running: z.array(gameSchema) });

export const decksSchema = z.object({ decks: z.array(z.object({ id: z.string(), name: z.string() })) });

export const newLinkSchema = z.union(
  [z.strictObject({ phrase: z.string(), clue: z.string().optional() }), z.strictObject({ deckId: z.string() })],
  { error: 'Give either a phrase, with a clue if you like, or a deckId' },
);

export const linkSchema = z.object({
  id: z.string().describe('Its page is /hangman/links/{id}.'),
  kind: z.enum(['challenge', 'shared-deck']),
  title: z.string().describe('The phrase, or the name of the deck.'),
});

export const linksSchema = z.object({ links: z.array(linkSchema) });

export const invitationSchema = z.object({ from: z.string(), deckName: z.string().nullable(), isYours: z.boolean() });

export const resultsSchema = z.object({
  results: z.array(z.object({ name: z.string(), won: z.number(), lost: z.number() })),
});

export type NewHangmanGame = z.infer<typeof newGameSchema>;
export type HangmanGame = z.infer<typeof gameSchema>;
export type HangmanOverview = z.infer<typeof overviewSchema>;
export type HangmanDecks = z.infer<typeof decksSchema>;
export type NewHangmanLink = z.infer<typeof newLinkSchema>;
export type HangmanLink = z.infer<typeof linkSchema>;
export type HangmanLinks = z.infer<typeof linksSchema>;
export type HangmanInvitation = z.infer<typeof invitationSchema>;
export type HangmanResults = z.infer<typeof resultsSchema>;
