import { refusalError } from '../../core/refusal.ts';
import type { TurnMove } from '../../crossword/actions.ts';
import { scorePlay } from '../../crossword/placement.ts';
import {
  type PracticeCard,
  type PracticeRecord,
  setupsFor,
  wantedWords,
  withPlay,
} from '../../engine/practice/practice-record.ts';
import { practiceOf, updatePractice } from '../../store/practice/practice-games.ts';
import type { Db, Transaction } from '../../store/store.ts';
import type { App } from '../app.ts';
import { type ArrangedTurn, ownerOfWork, type StoredGame, wordListOf } from '../games/index.ts';
import { reviewInPlay } from '../study/index.ts';
import { wordSourceFor } from '../word-lists/index.ts';
import type { Task } from '../workers.ts';
import type { turn } from './practice.worker.ts';

const TURN: Task<typeof turn> = { module: 'app/practice/practice.worker', name: 'turn', lane: 'urgent' };
const GRADES = { good: 3, hard: 2 } as const;

export async function recordOf(db: Db, { id }: StoredGame): Promise<PracticeRecord> {
  const record = await practiceOf(db, id);
  if (!record) throw refusalError('game-not-found');
  return record;
}

/** The move, the reply, the draw and the review are stored in one commit, so a restart leaves no turn half done. */
export async function arrangeTurn(app: App, stored: StoredGame, move: TurnMove): Promise<ArrangedTurn> {
  const { game, seats } = stored;
  const play = move.kind === 'play' ? scorePlay(game.setup.ruleset, game.board, move) : undefined;
  const afterMove = (record: PracticeRecord): PracticeRecord =>
    play?.ok ? withPlay(record, move.turn, play.value) : record;
  const nextTurn = move.turn + seats.length;
  const userId = ownerOfWork(seats);
  const question = {
    game,
    move,
    level: seats.find(({ level }) => level)?.level ?? 'beginner',
    words: wantedWords(afterMove(await recordOf(app.store.db, stored)), nextTurn),
    source: await wordSourceFor(app, wordListOf(game)),
    seed: app.random(2 ** 31),
  };
  const arranged = await app.workers.run(TURN, question, { owner: userId });
  return {
    game: arranged.game,
    async record(tx) {
      // It is read again, since a clue may have been taken meanwhile.
      const { cards, setups } = afterMove(await recordOf(tx.db, stored));
      const reviewed: PracticeCard[] = [];
      for (const card of cards) {
        reviewed.push(card.found?.turn === move.turn ? await review(app, tx, userId, stored, card) : card);
      }
      await updatePractice(tx.db, stored.id, {
        cards: reviewed,
        setups: [...setups, ...setupsFor(nextTurn, arranged.setUp)],
      });
    },
  };
}

async function review(
  app: App,
  tx: Transaction,
  userId: string,
  { createdAt }: StoredGame,
  card: PracticeCard,
): Promise<PracticeCard> {
  const { cardId, found } = card;
  if (!found?.review) return card;
  const counted = await reviewInPlay(app, tx, userId, { cardId, grade: GRADES[found.review], since: createdAt });
  return counted ? card : { ...card, found: { ...found, review: null } };
}
