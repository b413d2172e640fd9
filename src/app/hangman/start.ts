import type { Input } from '../../contract/contract.ts';
import type { HangmanGame } from '../../contract/hangman.ts';
import type { RateLimit } from '../../contract/operation.ts';
import { HOUR_MS } from '../../core/time.ts';
import type { Puzzle } from '../../hangman/puzzle.ts';
import { loadLexicon } from '../../node/load-lexicon.ts';
import { newId } from '../../node/secure-random.ts';
import { type GameRow, gamesOf, insertGame, recordOf } from '../../store/hangman/games.ts';
import type { Db } from '../../store/store.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import { spend } from '../rate-limit.ts';
import { ownDeck } from '../study/index.ts';
import { findLink } from './links.ts';
import { pickCard } from './pick-card.ts';
import { pickWord } from './pick-word.ts';
import { lockPlayer } from './play.ts';
import { viewOf } from './view.ts';

const NEW_GAMES: RateLimit = { name: 'hangman-games', max: 600, windowMs: HOUR_MS };
/** So many games pass before a secret may come up again. */
const REMEMBERED_GAMES = 200;

interface Source extends Pick<GameRow, 'kind' | 'source' | 'title'> {
  pick(recent: readonly string[]): Puzzle | Promise<Puzzle>;
}

/**
 * A player has one running game from each source, and gets that back, so a hard word cannot be dodged to save a
 * streak. A challenge is played only once.
 */
export async function startHangman(app: App, user: User, request: Input<'startHangman'>): Promise<HangmanGame> {
  await spend(app, NEW_GAMES, user.id);
  const { pick, ...source } = await sourceOf(app, user, request);
  const past = await gamesOf(app.store.db, user.id, { source: source.source, limit: REMEMBERED_GAMES });
  const { secret, clue = null } = await pick(past.map((game) => game.secret));

  return app.store.write(async (tx) => {
    await lockPlayer(tx, user.id);
    let game = await gameToResume(tx.db, user, source);
    if (!game) {
      const start = { guesses: '[]', strict_finals: 0, status: 'playing', kept: 0, created_at: app.now() } as const;
      game = { id: newId(), user_id: user.id, ...source, secret, clue, ...start };
      await insertGame(tx.db, game);
    }
    return viewOf(game, await recordOf(tx.db, user.id));
  });
}

async function gameToResume(db: Db, user: User, { kind, source }: Omit<Source, 'pick'>): Promise<GameRow | undefined> {
  return (await gamesOf(db, user.id, { source, running: kind !== 'challenge', limit: 1 }))[0];
}

async function sourceOf(app: App, user: User, request: Input<'startHangman'>): Promise<Source> {
  if ('difficulty' in request) {
    const { difficulty } = request;
    const title = `${difficulty.charAt(0).toUpperCase()}${difficulty.slice(1)} word`;
    const pick: Source['pick'] = (recent) => ({ secret: pickWord(loadLexicon(), difficulty, app.random, recent) });
    return { kind: 'word', source: difficulty, title, pick };
  }
  if ('deckId' in request) {
    const { id, name } = await ownDeck(app.store.db, user.id, request.deckId);
    return { kind: 'deck', source: id, title: name, pick: (recent) => pickCard(app, id, recent) };
  }
  const { id, deck_id, deck_name, owner_name, phrase, clue } = await findLink(app.store.db, request.linkId);
  if (deck_id !== null) {
    return {
      kind: 'shared-deck',
      source: id,
      title: deck_name ?? '',
      pick: (recent) => pickCard(app, deck_id, recent),
    };
  }
  const puzzle = { secret: phrase ?? '', clue: clue ?? undefined };
  return { kind: 'challenge', source: id, title: `${owner_name}’s challenge`, pick: () => puzzle };
}
