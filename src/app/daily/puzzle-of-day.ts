import { refusalError, unwrap } from '../../core/refusal.ts';
import { SKILLS } from '../../engine/analysis/causes.ts';
import { type Puzzle, readPuzzle } from '../../engine/puzzles/puzzle.ts';
import { keepPuzzle, type PuzzleRow, puzzleRow } from '../../store/daily/puzzles.ts';
import { type App, perApp } from '../app.ts';
import { chooseWordList, wordSourceFor } from '../word-lists/index.ts';
import type { Task } from '../workers.ts';
import type { makePuzzle } from './daily.worker.ts';

const MAKE: Task<typeof makePuzzle> = { module: 'app/daily/daily.worker', name: 'makePuzzle', lane: 'urgent' };

export interface PuzzleOfDay extends Puzzle {
  readonly day: number;
  readonly wordList: string;
}

/** Those who ask for a new day's puzzle together share the work. */
const underWay = perApp(() => new Map<number, Promise<PuzzleRow>>());

/** It is made when first asked for, from a fresh random seed, so nobody can know it beforehand. */
export async function puzzleOfDay(app: App, day: number): Promise<PuzzleOfDay> {
  const row = (await puzzleRow(app.store.db, day)) ?? (await madeOnce(app, day));
  return { ...unwrap(readPuzzle(JSON.parse(row.puzzle))), day, wordList: row.word_list_hash };
}

function madeOnce(app: App, day: number): Promise<PuzzleRow> {
  const work = underWay(app).get(day) ?? make(app, day).finally(() => underWay(app).delete(day));
  underWay(app).set(day, work);
  return work;
}

async function make(app: App, day: number): Promise<PuzzleRow> {
  const source = await wordSourceFor(app, await chooseWordList(app));
  const question = { lesson: SKILLS[day % SKILLS.length] ?? 'hook', source, seed: app.random(2 ** 31) };
  const puzzle = await app.workers.run(MAKE, question, { owner: 'daily puzzle' });
  if (!puzzle) throw refusalError('puzzle-unavailable');
  const row = { day, word_list_hash: source.hash, puzzle: JSON.stringify(puzzle) };
  return app.store.write((tx) => keepPuzzle(tx.db, row));
}
