import { foldCase, toldApart } from '../../core/text.ts';

export const MAX_NAME_LENGTH = 100;

export interface GcgPlayer {
  readonly nick: string;
  readonly name: string;
}

/** All that tells whose a line is, where its nickname does not. */
interface Line {
  /** The seats that its nickname fits. */
  readonly seats: readonly number[];
  /** A play, a pass or an exchange, rather than a withdrawal or a bonus. */
  readonly isTurn: boolean;
  readonly score: number;
  readonly total: number;
}

export function shortened(name: string): string {
  return name
    .trim()
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Surrogate}/gu, '');
}

/** The seats of the players with this nickname, or else this full name, in any letter case. */
export function seatsCalled(players: readonly GcgPlayer[], who: string): number[] {
  const wanted = shortened(who);
  const matchers = [
    ({ nick }: GcgPlayer) => nick === wanted,
    ({ nick }: GcgPlayer) => foldCase(nick) === foldCase(wanted),
    ({ name }: GcgPlayer) => foldCase(name) === foldCase(wanted),
  ];
  const matches = matchers.map((fits) => players.flatMap((player, seat) => (fits(player) ? seat : [])));
  return matches.find((seats) => seats.length > 0) ?? [];
}

export function declaredPlayers(pragmas: ReadonlyMap<string, string>): GcgPlayer[] {
  return [...pragmas]
    .filter(([name, value]) => /^player\d\d?$/.test(name) && value !== '')
    .sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1))
    .map(([, value]) => {
      const [nick = '', ...names] = value.split(/\s+/);
      return { nick: shortened(nick), name: shortened(names.join(' ') || nick) };
    });
}

/**
 * Says whose each line is. Some programs give both players one nickname. A line then goes to the player whose total
 * it continues, and where that does not decide, the players take turns.
 */
export function seatLines(
  named: readonly GcgPlayer[],
  lines: readonly Line[],
): { players: GcgPlayer[]; seats: number[] } {
  if (named.length === 1) {
    const [twice, shared] = [[...named, ...named], lines.map((line) => ({ ...line, seats: [0, 1] }))];
    const asTwo = followTotals(twice, shared);
    if (asTwo.misfits < followTotals(named, lines).misfits) return asTwo;
  }
  return followTotals(named, lines);
}

function followTotals(
  named: readonly GcgPlayer[],
  lines: readonly Line[],
): { players: GcgPlayer[]; seats: number[]; misfits: number } {
  const totals = named.map(() => 0);
  let lastMover = named.length - 1;
  let misfits = 0;
  const seats = lines.map(({ seats, isTurn, score, total }) => {
    const expected = isTurn ? lastMover + 1 : lastMover;
    const inOrder = [...seats.filter((seat) => seat >= expected), ...seats.filter((seat) => seat < expected)];
    const fitting = inOrder.find((seat) => (totals[seat] ?? 0) + score === total);
    const seat = fitting ?? inOrder[0] ?? 0;
    if (fitting === undefined) misfits++;
    if (isTurn) lastMover = seat;
    totals[seat] = total;
    return seat;
  });
  return { players: withNamesApart(named), seats, misfits };
}

/** Players who share a nickname can be told apart only by their names. */
function withNamesApart(players: readonly GcgPlayer[]): GcgPlayer[] {
  if (sharedNick(players) === undefined) return [...players];
  const names = toldApart(players.map(({ name }) => name));
  return players.map(({ nick }, seat) => ({ nick, name: names[seat] ?? '' }));
}

export function sharedNick(players: readonly GcgPlayer[]): string | undefined {
  return players.map(({ nick }) => nick).find((nick, seat, nicks) => nicks.indexOf(nick) < seat);
}
