import { unwrap, WordkeepError } from '../../core/refusal.ts';
import type { Move } from '../../crossword/actions.ts';
import { parseTypedMove } from '../../crossword/notation.ts';
import type { Analysis, Attempt } from '../../engine/analysis/analysis.ts';
import { balanced } from '../../engine/analysis/score-sheet.ts';
import { spellingOf } from '../../lexicon/spelling.ts';
import { type AnalysisRow, analysisById, seatsAnalysed } from '../../store/keeping/analyses.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { loadGame, type StoredGame } from '../games/index.ts';
import { lexiconFor, wordSourceFor } from '../word-lists/index.ts';
import { analysisOfGame } from './game-analyses.ts';
import { inWorker } from './in-worker.ts';
import { type KeptWord, keptWordsByGuid } from './kept-words.ts';
import { type KeptInAnalysis, keepFromSeat } from './missed-words.ts';
import { takeBackSeats } from './take-back.ts';

export interface AnalysisDetails {
  readonly id: string;
  readonly gameId: string | null;
  readonly title: string;
  readonly wordList: string;
  readonly createdAt: number;
  readonly yourSeats: number[];
  readonly review: Analysis;
  readonly kept: (KeptWord & Omit<KeptInAnalysis, 'guid'> & { seat: number })[];
}

export async function seatedGame(app: App, user: User, id: string): Promise<StoredGame | undefined> {
  const stored = await loadGame(app, app.store.db, id);
  return stored?.api === 'v1' && stored.seats.some(({ userId }) => userId === user.id) ? stored : undefined;
}

/** A review exists only for those who sat in its game, or the one who uploaded it. */
export async function ownAnalysis(app: App, user: User, id: string): Promise<AnalysisRow> {
  const stored = await seatedGame(app, user, id);
  if (stored) return analysisOfGame(app, stored);
  const row = await analysisById(app.store.db, id);
  if (row?.uploader_id === user.id) return { ...row, review: balanced(row.review) };
  throw new WordkeepError('review-not-found', 'There is no such review.');
}

export async function viewAnalysis(app: App, user: User, id: string): Promise<AnalysisDetails> {
  const {
    game_id: gameId,
    title,
    word_list: wordList,
    created_at: createdAt,
    review,
  } = await ownAnalysis(app, user, id);
  const seats = await seatsAnalysed(app.store.db, user.id, id);
  const entries = seats.flatMap(({ seat, kept }) =>
    (JSON.parse(kept) as KeptInAnalysis[]).map((one) => ({ ...one, seat })),
  );
  const words = await keptWordsByGuid(
    app.store.db,
    user.id,
    entries.map(({ guid }) => guid),
  );
  const kept = entries.flatMap(({ guid, ...entry }) => {
    const word = words.get(guid);
    return word ? [{ ...word, ...entry }] : [];
  });
  return { id, gameId, title, wordList, createdAt, yourSeats: seats.map(({ seat }) => seat), review, kept };
}

/** Says which player of an uploaded game the user was, and keeps that player's missed words. */
export async function keepFromUpload(app: App, user: User, id: string, seat: number): Promise<AnalysisDetails> {
  const row = await ownUpload(app, user, id);
  if (!row.review.players[seat]) throw new WordkeepError('seat-not-found', 'The game has no such player.');
  await keepFromSeat(app, user.id, row, seat);
  return viewAnalysis(app, user, id);
}

/** Takes back what the user said about which player they were. */
export async function disownUpload(app: App, user: User, id: string): Promise<AnalysisDetails> {
  const row = await ownUpload(app, user, id);
  await app.store.write((tx) => takeBackSeats(app, tx, user.id, row));
  return viewAnalysis(app, user, id);
}

async function ownUpload(app: App, user: User, id: string): Promise<AnalysisRow> {
  const row = await ownAnalysis(app, user, id);
  if (row.game_id === null) return row;
  throw new WordkeepError('not-an-upload', 'The words of a game played here are kept by themselves.');
}

/** "Try this turn again". It stores nothing. */
export async function tryTurnAgain(
  app: App,
  user: User,
  { id, number }: { id: string; number: number },
  tried: Move | { kind: 'typed'; text: string },
  signal?: AbortSignal,
): Promise<Attempt> {
  const { review, lexicon_hash: hash } = await ownAnalysis(app, user, id);
  const turn = review.turns[number - 1];
  if (!turn) throw new WordkeepError('turn-not-found', 'The game has no such turn.');
  const move = tried.kind === 'typed' ? unwrap(parseTypedMove(tried.text, turn.board, turn.rack)) : tried;
  return inWorker(app, { owner: user.id, signal }, 'background', 'retry', {
    ruleset: review.ruleset,
    turn,
    move,
    source: await wordSourceFor(app, hash),
  });
}

export async function meaningInAnalysis(
  app: App,
  user: User,
  { id, word }: { id: string; word: string },
): Promise<{ word: string; valid: boolean; definitions: string[] }> {
  const lexicon = await lexiconFor(app, app.store.db, (await ownAnalysis(app, user, id)).lexicon_hash);
  return { word: spellingOf(word), valid: lexicon.has(word), definitions: lexicon.definitions(word) };
}
