import type { Task } from '../../workers.ts';
import type { makeFile, matchNotes, parseFile } from './transfer.worker.ts';

// Somebody is waiting for these, but a large file must never hold up a bot's turn.
const WHERE = { module: 'app/study/transfer/transfer.worker', lane: 'background' } as const;

export const parseFileTask: Task<typeof parseFile> = { ...WHERE, name: 'parseFile' };
export const matchNotesTask: Task<typeof matchNotes> = { ...WHERE, name: 'matchNotes' };
export const makeFileTask: Task<typeof makeFile> = { ...WHERE, name: 'makeFile' };
