import type { GameDetails, GameSummary } from '../../contract/games.ts';
import { counted, listOf } from '../../core/text.ts';
import type { SeenEvent } from '../../crossword/view.ts';

type Seats = Pick<GameSummary, 'seats'>;
type Standing = Pick<GameSummary, 'seats' | 'status' | 'toMove'>;

/** What a player did on, or instead of, a turn. */
export type LoggedMove = Extract<SeenEvent, { seat: number }>;

export function movesOf({ view }: GameDetails): LoggedMove[] {
  return view.log.filter((event) => 'seat' in event);
}

/** The user has left a game that others may still be playing. */
export function hasResigned({ view }: GameDetails): boolean {
  return view.seat !== null && view.players[view.seat]?.resigned === true;
}

function sharesDevice({ seats }: Seats): boolean {
  return seats.some(({ kind }) => kind === 'local');
}

/** Where several players share the screen, none of them is "you". */
function isYou(game: Seats, seat: number): boolean {
  return game.seats[seat]?.isYours === true && !sharesDevice(game);
}

export function nameOf(game: Seats, seat: number): string {
  return isYou(game, seat) ? 'You' : (game.seats[seat]?.name ?? '');
}

/** `Ann and Ben`: everyone who has a seat, but the user. */
export function opponentsOf({ seats }: Seats): string {
  const others = seats.filter(({ kind, isYours }) => kind !== 'open' && !(isYours && kind === 'person'));
  return listOf(others.map(({ name }) => name));
}

/** What follows the player's name: `played CAT for 10.` */
export function describeMove(move: LoggedMove): string {
  switch (move.kind) {
    case 'play':
      return `played ${move.word.toUpperCase()} for ${move.score}.`;
    case 'exchange':
      return `exchanged ${counted(move.count, 'tile')}.`;
    case 'pass':
      return 'passed.';
    case 'resign':
      return 'resigned.';
  }
}

/** How a game stands, in a few words: whose turn it is, or who won. */
export function describeState(game: Standing): string {
  const { seats, status, toMove } = game;
  if (status === 'new') return 'Waiting for players';
  if (status === 'cancelled') return 'Cancelled';
  if (toMove !== null) return isYou(game, toMove) ? 'Your turn' : `${nameOf(game, toMove)}’s turn`;
  // Under the classic rules, equal top scores all win.
  const winners = seats.flatMap(({ outcome }, seat) => (outcome === 'won' ? seat : []));
  if (winners.length === 0) return 'A draw';
  const youFirst = winners.toSorted((a, b) => Number(isYou(game, b)) - Number(isYou(game, a)));
  return `${listOf(youFirst.map((seat) => nameOf(game, seat)))} won`;
}

/** The same for a list of games, where the names stand just above and a long one would crowd out the news. */
export function describeStateBriefly(game: Standing): string {
  const own = game.seats.find((_, seat) => isYou(game, seat));
  if (own?.outcome === 'lost') return 'You lost';
  const waitsForTheOther = own && game.seats.length === 2 && game.toMove !== null && !isYou(game, game.toMove);
  return waitsForTheOther ? 'Their turn' : describeState(game);
}

export function signed(difference: number, digits = 0): string {
  const size = Math.abs(difference).toFixed(digits);
  return `${difference < 0 && Number(size) > 0 ? '−' : '+'}${size}`;
}
