import { z } from 'zod';
import { changeManyNotes } from '../../../app/study/change-many.ts';
import {
  createNote,
  deleteNote,
  editNote,
  findNotes,
  listTags,
  previewNote,
  viewNote,
} from '../../../app/study/notes.ts';
import { takingTurns } from '../../../app/study/take-turns.ts';
import type { Api } from '../api.ts';
import { hangUpOf, userOf } from '../caller.ts';
import { doneSchema } from '../done.ts';
import { inPieces } from '../in-pieces.ts';
import {
  cardHtmlSchema,
  changedNotesSchema,
  deckParams,
  idSchema,
  noteChangeSchema,
  noteInputSchema,
  notePageSchema,
  noteSchema,
  tagsSchema,
} from './schemas.ts';

const tags = ['Notes'];
/** An Anki note carries its templates. */
const bodyLimit = 2 ** 20;
const noteParams = z.object({ noteId: idSchema });
const filter = z.object({
  search: z.string().max(200).optional().describe('Words that must all occur, whatever their case or accents'),
  tag: z.string().max(500).optional(),
  suspended: z.stringbool().optional().describe('Only notes that have a suspended card'),
});
const page = filter.extend({
  offset: z.coerce.number().int().min(0).max(1e9).default(0),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});

export async function noteRoutes(api: Api): Promise<void> {
  const { app } = api;

  api.get(
    '/decks/:deckId/notes',
    {
      schema: {
        tags,
        summary: "Search a deck's notes",
        params: deckParams,
        querystring: page,
        response: { 200: notePageSchema },
      },
    },
    async (request, reply) => {
      const { params, query } = request;
      const { total, notes } = await findNotes(app, userOf(request), params.deckId, query, hangUpOf(reply));
      return inPieces(reply, { total, notes: takingTurns(notes) });
    },
  );

  api.patch(
    '/decks/:deckId/notes',
    {
      schema: {
        tags,
        summary: 'Tag, suspend or delete every note that a search finds',
        params: deckParams,
        // A misspelt filter must not be read as "all of them".
        querystring: filter.strict(),
        body: noteChangeSchema,
        response: { 200: changedNotesSchema },
      },
    },
    async (request) => ({
      notes: await changeManyNotes(app, userOf(request), request.params.deckId, request.query, request.body),
    }),
  );

  api.get(
    '/decks/:deckId/tags',
    { schema: { tags, summary: "A deck's tags", params: deckParams, response: { 200: tagsSchema } } },
    (request) => listTags(app, userOf(request), request.params.deckId),
  );

  api.post(
    '/decks/:deckId/notes',
    {
      bodyLimit,
      schema: {
        tags,
        summary: 'Add a note, which makes one card or more',
        params: deckParams,
        body: noteInputSchema,
        response: { 200: noteSchema },
      },
    },
    (request) => createNote(app, userOf(request), request.params.deckId, request.body),
  );

  api.post(
    '/decks/:deckId/note-preview',
    {
      bodyLimit,
      schema: {
        tags,
        summary: 'Draw the cards that a note would make',
        params: deckParams,
        body: noteInputSchema,
        response: { 200: z.array(cardHtmlSchema) },
      },
    },
    (request, reply) => previewNote(app, userOf(request), request.params.deckId, request.body.content, hangUpOf(reply)),
  );

  api.get(
    '/notes/:noteId',
    { schema: { tags, summary: 'A note and its cards', params: noteParams, response: { 200: noteSchema } } },
    (request) => viewNote(app, userOf(request), request.params.noteId),
  );

  api.put(
    '/notes/:noteId',
    {
      bodyLimit,
      schema: {
        tags,
        summary: 'Edit a note. Its cards keep their progress',
        params: noteParams,
        body: noteInputSchema,
        response: { 200: noteSchema },
      },
    },
    (request) => editNote(app, userOf(request), request.params.noteId, request.body),
  );

  api.delete(
    '/notes/:noteId',
    {
      schema: {
        tags,
        summary: 'Delete a note, with its cards and their reviews',
        params: noteParams,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await deleteNote(app, userOf(request), request.params.noteId);
      return {};
    },
  );
}
