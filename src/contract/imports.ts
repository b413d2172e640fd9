import { z } from 'zod';
import { EXPORT_FORMAT_NAMES } from '../cards/export-formats.ts';
import { MINUTE_MS } from '../core/time.ts';
import { LIMITS } from '../deck-files/limits.ts';
import { LONE_LINES } from '../deck-files/table/lone-lines.ts';
import { READING_OPTIONS } from '../tables/notices.ts';
import { operations, type RateLimit } from './operation.ts';

const TRANSFERS: RateLimit = { name: 'deck-transfers', max: 200, windowMs: 10 * MINUTE_MS };

const column = z.string().max(200).optional();

const importQuery = z.object({
  deckId: z.string().max(64).optional().describe('The deck to add to'),
  name: z.string().max(500).optional().describe('The deck to make or update, if no id is given'),
  fileName: z.string().max(500).optional().describe('Names the deck when nothing else does'),
  namesake: z
    .enum(['update', 'keep', 'update-if-same'])
    .optional()
    .describe(
      'For a deck that has the name already: update it (the default), keep it and make another, or update it only if most of the notes are the same',
    ),
  separator: z
    .string()
    .max(20)
    .optional()
    .describe('The text itself, or tab, comma, semicolon, pipe, dash, colon, equals or space'),
  front: column.describe("A column's name in the header, or its number from 1"),
  back: column,
  tags: column.describe('The column of tags, or none'),
  encoding: z.string().max(40).optional().describe('Of a text file, such as windows-1250'),
  quotes: z.enum(['true', 'false']).optional().describe('Whether a quotation mark at the start of a cell quotes it'),
  loneLines: z.enum(LONE_LINES).optional().describe('A line with no separator is skipped, or joins a front or a back'),
  header: z.enum(['true', 'false']).optional().describe('Whether the first row names the columns'),
});

const layout = z.object({
  separator: z.string().optional(),
  header: z.boolean(),
  columns: z.array(z.string()).readonly(),
  front: z.int(),
  back: z.int(),
});

const importReport = z.object({
  deckId: z.string().nullable(),
  name: z.string(),
  namesake: z
    .string()
    .optional()
    .describe("Your deck that has the import's name, whether or not the import goes into it"),
  format: z.enum(['table', 'workbook', 'anki-text', 'anki-package', 'markdown', 'archive']),
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  pastReviews: z.int().describe('In the file'),
  mergedReviews: z.int().describe('Those of them that were added to cards which the deck already had'),
  mediaFiles: z.int(),
  warnings: z.array(z.string()).readonly(),
  assumptions: z
    .array(z.object({ text: z.string(), option: z.enum(READING_OPTIONS).optional() }))
    .readonly()
    .optional()
    .describe('Those of the warnings that an option of the request would change'),
  cards: z
    .array(z.object({ front: z.string(), back: z.string() }))
    .readonly()
    .describe('The first few, as plain text'),
});

const importPreview = z.object({
  layout: layout.optional().describe('How a table was read'),
  report: importReport.optional(),
  problem: z.string().optional().describe("Takes the report's place when the table cannot be imported as it was read"),
});

export type ImportQuery = z.infer<typeof importQuery>;
export type ImportReport = z.infer<typeof importReport>;
export type ImportPreview = z.infer<typeof importPreview>;
export type TableLayout = z.infer<typeof layout>;

/** Sent to the importer's browsers while an import is being stored. */
export interface ImportProgressEvent {
  readonly type: 'import-progress';
  readonly fraction: number;
}

const upload = {
  description: 'Send the file as `application/octet-stream`.',
  query: importQuery,
  body: 'file',
  maxBytes: LIMITS.fileBytes,
  rate: TRANSFERS,
} as const;

export const imports = operations('Import and export', {
  previewImport: {
    route: 'POST /imports/preview',
    summary: 'See what importing a deck file would do',
    ...upload,
    reply: importPreview,
    repeatable: true,
  },
  importDeckFile: {
    route: 'POST /imports',
    summary: 'Import a deck file, all or nothing',
    ...upload,
    reply: importReport,
  },
  exportDeck: {
    route: 'GET /decks/:deckId/export',
    summary: 'Download a deck as a file',
    params: { deckId: z.string().max(64) },
    query: z.object({ format: z.enum(EXPORT_FORMAT_NAMES).default('archive') }),
    reply: 'file',
    rate: TRANSFERS,
  },
});
