import { expectText } from '../../core/arguments.ts';
import { ok, type Refused, type Result, refuse } from '../../core/refusal.ts';
import { foldCase } from '../../core/text.ts';
import type { WordAt } from '../board.ts';
import { parseMove } from '../notation.ts';

export const MAX_GCG_BYTES = 2 ** 20;
const MAX_EVENTS = 300;
const MAX_NAME_LENGTH = 100;
/** Left in a game that was copied from a terminal. */
const COLOURS_AND_CONTROLS = /[^\P{Cc}\t](?:\[[\d;]{0,20}m)?/gu;

type GcgAction =
  | ({ readonly kind: 'play' } & WordAt)
  | { readonly kind: 'pass' }
  | { readonly kind: 'exchange'; readonly tiles: string; readonly count: number }
  | { readonly kind: 'withdrawal' }
  /** A challenge bonus, a time penalty, or the points for an end-of-game rack. */
  | { readonly kind: 'points' };

export interface GcgEvent {
  /** Counted from 1. */
  readonly line: number;
  readonly seat: number;
  readonly rack: string;
  readonly action: GcgAction;
  readonly score: number;
  readonly total: number;
}

export interface GcgPlayer {
  readonly nick: string;
  readonly name: string;
}

/** What a GCG file says. Nothing says yet that its plays fit on a board: `replayGcg` checks that. */
export interface Gcg {
  readonly players: readonly GcgPlayer[];
  /** The last value of each pragma, by its name in lower case: `title`, `lexicon` and so on. */
  readonly pragmas: ReadonlyMap<string, string>;
  readonly events: readonly GcgEvent[];
}

export function badLine(line: number, cause: string): Refused<'bad-gcg'> {
  return refuse('bad-gcg', `Line ${line}: ${cause}`);
}

export function parseGcg(text: string): Result<Gcg, 'bad-gcg' | 'gcg-too-large'> {
  expectText(text, 'a GCG file');
  if (text.length > MAX_GCG_BYTES) return refuse('gcg-too-large', 'A GCG file may be 1 MB at most.');
  const lines = text
    .normalize('NFC')
    .split(/\r\n?|\n/)
    .map((line) => line.replace(COLOURS_AND_CONTROLS, '').trim());
  const pragmas = readPragmas(lines);
  const players = declaredPlayers(pragmas);
  if (players.length === 1 && pragmas.has('player2')) players.unshift(...undeclaredPlayers(lines, players).slice(0, 1));
  const seatsAreFixed = players.length >= 2;
  const events: GcgEvent[] = [];
  let inProse = true;
  for (const [index, line] of lines.entries()) {
    const [, nick, rest = ''] = /^>([^:]+):(.*)$/.exec(line) ?? [];
    if (nick === undefined) {
      // Notes run on over unprefixed lines, and a file may open with a title.
      inProse ||= line.startsWith('#');
      if (line === '' || (inProse && !isUnmarkedMove(line, players))) continue;
      return badLine(
        index + 1,
        'expected a move such as ">Ann: AEINRST 8D RETAINS +66 66", or a line that starts with #.',
      );
    }
    inProse = false;
    let seat = seatOf(players, nick);
    if (seat < 0 && seatsAreFixed) return badLine(index + 1, `no #player line names "${shortened(nick)}".`);
    if (seat < 0) seat = players.push({ nick: shortened(nick), name: shortened(nick) }) - 1;
    const event = parseEvent(rest, index + 1, seat);
    if (!event.ok) return event;
    if (events.push(event.value) > MAX_EVENTS)
      return refuse('gcg-too-large', `A GCG file may hold ${MAX_EVENTS} moves at most.`);
  }
  if (events.length === 0) return refuse('bad-gcg', 'The file holds no moves. In a GCG file, each starts with ">".');
  return ok({ players, pragmas, events });
}

/** The seat of the player with this nickname or full name, in any letter case, or -1. */
export function seatOf(players: readonly GcgPlayer[], who: string): number {
  const wanted = shortened(who);
  const matchers = [
    ({ nick }: GcgPlayer) => nick === wanted,
    ({ nick }: GcgPlayer) => foldCase(nick) === foldCase(wanted),
    ({ name }: GcgPlayer) => foldCase(name) === foldCase(wanted),
  ];
  return matchers.map((matches) => players.findIndex(matches)).find((seat) => seat >= 0) ?? -1;
}

/** A move that has lost its `>` must not pass for part of a note. */
function isUnmarkedMove(line: string, players: readonly GcgPlayer[]): boolean {
  const nick = /^([^#:]+):.* [+-]\d+\s+-?\d+$/.exec(line)?.[1];
  return nick !== undefined && seatOf(players, nick) >= 0;
}

function shortened(name: string): string {
  return name
    .trim()
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Surrogate}/gu, '');
}

function readPragmas(lines: readonly string[]): Map<string, string> {
  const pragmas = new Map<string, string>();
  for (const line of lines) {
    const [, name, value = ''] = /^#(\S+)(.*)$/.exec(line) ?? [];
    if (name) pragmas.set(name.toLowerCase(), value.trim());
  }
  return pragmas;
}

function declaredPlayers(pragmas: ReadonlyMap<string, string>): GcgPlayer[] {
  return [...pragmas]
    .filter(([name, value]) => /^player\d\d?$/.test(name) && value !== '')
    .sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1))
    .map(([, value]) => {
      const [nick = '', ...names] = value.split(/\s+/);
      return { nick: shortened(nick), name: shortened(names.join(' ') || nick) };
    });
}

function undeclaredPlayers(lines: readonly string[], declared: readonly GcgPlayer[]): GcgPlayer[] {
  const nicks = lines.flatMap((line) => /^>([^:]+):/.exec(line)?.[1] ?? []).slice(0, MAX_EVENTS);
  return nicks
    .filter((nick) => seatOf(declared, nick) < 0)
    .map((nick) => ({ nick: shortened(nick), name: shortened(nick) }));
}

function parseEvent(text: string, line: number, seat: number): Result<GcgEvent, 'bad-gcg'> {
  const fields = text.trim().split(/\s+/);
  const scoreAt = fields.findIndex(
    (field, at) => /^(\+-?|-)?\d{1,6}$/.test(field) && /^-?\d{1,6}$/.test(fields[at + 1] ?? ''),
  );
  if (scoreAt < 0) return badLine(line, 'a move must end with its score and the total, such as "+24 24".');
  const hasRack = scoreAt > 1 && /^[\p{L}?_]+$/u.test(fields[0] ?? '');
  const written = fields.slice(hasRack ? 1 : 0, scoreAt).join(' ');
  const action = parseAction(written);
  if (!action) return badLine(line, `"${shortened(written)}" is not a play, a pass, an exchange or a bonus.`);
  return ok({
    line,
    seat,
    rack: hasRack ? (fields[0] ?? '').replaceAll('_', '').toUpperCase() : '',
    action,
    score: Number(fields[scoreAt]?.replace('+', '')),
    total: Number(fields[scoreAt + 1]),
  });
}

function parseAction(written: string): GcgAction | undefined {
  if (written === '--') return { kind: 'withdrawal' };
  if (/^\([\p{L}?]*\)$/u.test(written)) return { kind: 'points' };
  if (/^-\d$/.test(written)) return { kind: 'exchange', tiles: '', count: -Number(written) };
  const parsed = parseMove(written);
  if (!parsed.ok) return undefined;
  const move = parsed.value;
  if (move.kind === 'exchange') return { ...move, count: move.tiles.length };
  return move.kind === 'pass' || 'word' in move ? move : undefined;
}
