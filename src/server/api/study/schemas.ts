import { z } from 'zod';
import { GRADES } from '../../../cards/grade.ts';
import { BURY_CHOICES, SETTING_RANGES } from '../../../cards/study-settings.ts';
import { noteContentSchema } from '../../../deck-files/note-schema.ts';

export const idSchema = z.string().min(1).max(80);
export const deckParams = z.object({ deckId: idSchema });
export const gradeSchema = z.literal(GRADES);

const phase = z.enum(['new', 'learning', 'review', 'relearning']);
const kind = z.enum(['basic', 'cloze', 'template', 'anagram', 'word-check']);
const tagList = z.array(z.string().max(500)).max(500);
const counts = z.object({ new: z.int(), learning: z.int(), review: z.int() });
const held = z.object({
  siblings: z.int().describe('Cards that wait because another card of their note is asked today'),
  overLimit: z.int().describe("Reviews that are due, past the day's limit"),
});
const bury = z.enum(BURY_CHOICES).describe('Which cards wait for another day once a card of their note is asked');

export const deckChangeSchema = z
  .object({ name: z.string().optional(), bury: bury.optional() })
  .refine((change) => Object.keys(change).length > 0, 'Give a name or bury');

export const deckSchema = z.object({
  id: z.string(),
  name: z.string(),
  special: z.string().nullable().describe('Set on a deck that Wordkeep fills, such as `missed-words`'),
  shareToken: z.string().nullable(),
  cards: z.int(),
  due: z.int().describe('All that is left to study today, within the daily limits, new cards included'),
  counts,
  held,
  bury,
  origin: z
    .object({
      sharedBy: z.string().nullable().describe('Null once the shared deck is gone'),
      link: z
        .object({ token: z.string(), name: z.string(), hasUpdates: z.boolean() })
        .nullable()
        .describe('The link that the copy came by, while it works'),
    })
    .nullable()
    .describe('Set on a copy of a shared deck'),
});
export type DeckView = z.infer<typeof deckSchema>;

export const sharedDeckSchema = z.object({
  name: z.string(),
  sharedBy: z.string(),
  cards: z.int(),
  ownDeckId: z.string().nullable().describe("The caller's copy, or the deck itself if it is theirs"),
});
export type SharedDeckView = z.infer<typeof sharedDeckSchema>;

export const copiedDeckSchema = z.object({
  deckId: z.string(),
  added: z.int(),
  updated: z.int(),
  suspended: z.int().optional().describe('Studied cards that the updated notes no longer make, if any'),
});
export type CopiedDeck = z.infer<typeof copiedDeckSchema>;

export const noteInputSchema = z.object({
  content: noteContentSchema,
  tags: tagList.default([]),
});

export const noteSchema = z.object({
  id: z.string(),
  deckId: z.string(),
  content: noteContentSchema,
  tags: z.array(z.string()),
  front: z.string().describe('The question of its first card, as plain text'),
  back: z.string(),
  cards: z.array(
    z.object({
      id: z.string(),
      ordinal: z.int(),
      phase,
      suspended: z.boolean(),
      removed: z.boolean().describe('Its note no longer makes it. It is kept, suspended, for its progress'),
      dueInDays: z.int().nullable().describe('0 when it is due, and null for a new card'),
      reviews: z.int(),
      lapses: z.int(),
    }),
  ),
});
export type NoteView = z.infer<typeof noteSchema>;

export const notePageSchema = z.object({ total: z.int(), notes: z.array(noteSchema) });
export type NotePage = z.infer<typeof notePageSchema>;

export const noteChangeSchema = z.discriminatedUnion('action', [
  z.object({ action: z.enum(['tag', 'untag']), tags: tagList }),
  z.object({ action: z.enum(['suspend', 'unsuspend', 'delete']) }),
]);
export type NoteChange = z.infer<typeof noteChangeSchema>;

export const changedNotesSchema = z.object({ notes: z.int().describe('How many the search found') });
export type ChangedNotes = z.infer<typeof changedNotesSchema>;

export const tagsSchema = z.array(z.object({ tag: z.string(), notes: z.int() }));
export type TagCounts = z.infer<typeof tagsSchema>;

export const cardHtmlSchema = z.object({
  front: z.string(),
  back: z.string(),
  replacesFront: z.boolean().describe("The back restates the question, so it takes the front's place"),
});

export const roundCardSchema = z.object({
  kind,
  text: z.object({
    front: z.string(),
    back: z.string(),
    answers: z.array(z.string()).readonly().describe('Each is a right answer to type'),
    typed: z.boolean().describe('The author means the answer to be typed'),
  }),
  html: cardHtmlSchema,
});
export type RoundCard = z.infer<typeof roundCardSchema>;

const studyCardSchema = roundCardSchema.extend({
  id: z.string(),
  noteId: z.string(),
  deckId: z.string(),
  deckName: z.string(),
  phase,
  reviewNumber: z.int().describe('The number under which to put its next review'),
  anagram: z.object({ letters: z.string(), wordList: z.string() }).nullable(),
  choices: z.array(z.string()),
  grades: z.array(z.object({ grade: gradeSchema, waitMinutes: z.number() })),
});
export type StudyCard = z.infer<typeof studyCardSchema>;

export const nextCardSchema = z.object({ counts, held, card: studyCardSchema.nullable() });
export type NextCard = z.infer<typeof nextCardSchema>;

function within(number: z.ZodNumber, { min, max }: { min: number; max: number }): z.ZodNumber {
  return number.min(min).max(max);
}

export const settingsSchema = z.object({
  retention: within(z.number(), SETTING_RANGES.retention),
  newPerDay: within(z.int(), SETTING_RANGES.newPerDay),
  reviewsPerDay: within(z.int(), SETTING_RANGES.reviewsPerDay),
  maxIntervalDays: within(z.int(), SETTING_RANGES.maxIntervalDays),
  timeZone: z.string().max(64),
});

export const savedSettingsSchema = settingsSchema.extend({
  saved: z.boolean().describe('False while these are only the defaults'),
});
export type SettingsView = z.infer<typeof savedSettingsSchema>;

export const progressSchema = z.object({
  today: z.iso.date(),
  days: z.array(
    z.object({
      date: z.iso.date(),
      reviews: z.int(),
      durationMs: z.int(),
      tested: z.int().describe('Cards in review that were asked for the first time that day'),
      recalled: z.int().describe('Those of them not graded Again'),
    }),
  ),
  streak: z.int(),
  forecast: z.array(z.int()).describe('Cards due on each day from today, which includes the overdue'),
  stages: z.object({ new: z.int(), learning: z.int(), young: z.int(), mature: z.int(), suspended: z.int() }),
  targetRetention: z.number(),
});
export type ProgressView = z.infer<typeof progressSchema>;
