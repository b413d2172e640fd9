import { refusalError } from '../../core/refusal.ts';
import { adjustmentsOf } from '../../crossword/transcript.ts';
import { type AnalysisRow, analysisById, insertAnalysis } from '../../store/keeping/analyses.ts';
import type { Transaction } from '../../store/store.ts';
import { type App, type Job, perApp } from '../app.ts';
import { loadGame, ownerOfWork, type StoredGame } from '../games/index.ts';
import { wordSourceFor } from '../word-lists/index.ts';
import { inWorker } from './in-worker.ts';
import { keepFromSeat } from './missed-words.ts';

export const analysisJob: Job<{ gameId: string }> = {
  name: 'review-game',
  lane: 'background',
  async run(app, { gameId }) {
    const stored = await loadGame(app, app.store.db, gameId);
    if (stored) await analysisOfGame(app, stored);
  },
};

/** The job and a player who opens the analysis ask at about the same moment, and share the work. */
const underWay = perApp(() => new Map<string, Promise<AnalysisRow>>());

export async function queueAnalysis(app: App, tx: Transaction, stored: StoredGame): Promise<void> {
  if (stored.rules !== 'standard') return;
  await app.jobs.enqueue(tx, analysisJob, { gameId: stored.id }, { owner: ownerOfWork(stored.seats) });
}

/** The analysis of a finished game, with each player's words kept. Whatever of that is still queued is done first. */
export function analysisOfGame(app: App, stored: StoredGame): Promise<AnalysisRow> {
  const work =
    underWay(app).get(stored.id) ?? analyseAndKeep(app, stored).finally(() => underWay(app).delete(stored.id));
  underWay(app).set(stored.id, work);
  return work;
}

async function analyseAndKeep(app: App, stored: StoredGame): Promise<AnalysisRow> {
  const row = (await analysisById(app.store.db, stored.id)) ?? (await makeAnalysis(app, stored));
  for (const [seat, { kind, userId }] of stored.seats.entries()) {
    if (kind === 'person' && userId) await keepFromSeat(app, userId, row, seat);
  }
  // The first release stored no adjustments.
  const analysis = { ...row.analysis, adjustments: adjustmentsOf(stored.game) };
  const names = stored.seats.map(({ name }) => name);
  return withNames({ ...row, analysis }, names);
}

async function makeAnalysis(app: App, { id, rules, game, seats, updatedAt }: StoredGame): Promise<AnalysisRow> {
  const hash = game.setup.lexiconHash;
  if (rules !== 'standard' || !hash || game.status === 'cancelled') throw refusalError('not-reviewable');
  if (game.status !== 'over') throw refusalError('game-not-over/analysis');
  const source = await wordSourceFor(app, hash);
  const analysis = await inWorker(app, { owner: ownerOfWork(seats) }, 'background', 'analysePlayed', { game, source });
  const origin = { id, game_id: id, uploader_id: null, digest: null, title: '', created_at: updatedAt };
  // No name is stored with it, so that a player can change theirs or leave.
  const row = withNames({ ...origin, lexicon_hash: hash, word_list: source.name, analysis }, []);
  await app.store.write((tx) => insertAnalysis(tx.db, row));
  return row;
}

function withNames(row: AnalysisRow, names: readonly string[]): AnalysisRow {
  const players = row.analysis.players.map((player, seat) => ({ ...player, name: names[seat] ?? '' }));
  return { ...row, analysis: { ...row.analysis, players } };
}
