import { expect, test } from 'vitest';
import { gameWith, played, withBag } from '../../../test/support/crossword-games.ts';
import { unwrap } from '../../core/refusal.ts';
import { standard } from '../ruleset.ts';
import { transcriptOf } from '../transcript.ts';
import { makeGcg } from './make.ts';
import { parseGcg } from './parse.ts';
import { replayGcg } from './replay.ts';

const PLAYERS = '#player1 ann Ann Lee\n#player2 bob Bob\n';
const OPENING = '>ann: ?AEINRS 8G RAt +4 4';
const read = (...lines: string[]) => unwrap(replayGcg(unwrap(parseGcg(PLAYERS + lines.join('\n')))));

test('writes a game, which reads back turn for turn', () => {
  const game = played(gameWith(standard, '?AEINRS', 'CHOOSTX'), '8G RAt / EEE', '8F CRATS / UU', '-EEE / ADG', '-');
  const text = makeGcg(game, { lexicon: 'Our\nwords' });
  expect(text.split('\n').slice(3)).toEqual([
    '#description Played in Wordkeep with the word list Our words',
    '>Ann: ?AEINRS 8G RAt +4 4',
    '>Bob: CHOOSTX 8F C...S +6 6',
    '>Ann: EEEEINS -EEE +0 4',
    '>Bob: HOOTUUX - +0 6',
    '',
  ]);
  expect(unwrap(replayGcg(unwrap(parseGcg(text))))).toEqual(transcriptOf(game));
});

test('writes the racks left at the end', () => {
  const start = gameWith(withBag(standard, 'AEINRSTAAAAAAQ'), 'AEINRST', 'AAAAAAQ');
  expect(makeGcg(played(start, '8D RETAINS'))).toContain('>Ann: (AAAAAAQ) +32 98\n');
  expect(makeGcg(played(start, ...'------'))).toContain('>Bob: AAAAAAQ (AAAAAAQ) -16 -16\n');
});

test('reads pragmas in any order, notes that run on, a title line and CRLF', () => {
  const text = `Club night\r\n\r\n#PLAYER2 bob Bob\r\n${OPENING}\r\n#note a\r\nlong one\r\n> 50 points\r\n#odd\r\n#player1 ann Ann Lee`;
  const notes = [{ afterTurn: 1, text: 'a\nlong one\n> 50 points' }];
  expect(unwrap(replayGcg(unwrap(parseGcg(text))))).toEqual({ ...read(OPENING), notes });
});

test('takes the players from the moves when no pragma names them', () => {
  expect(unwrap(parseGcg(`${OPENING}\n>Bob Ray: - +0 0`)).players.map(({ name }) => name)).toEqual(['ann', 'Bob Ray']);
});

test('seats the players in order when only the second is declared, and ignores terminal colours', () => {
  const { players } = unwrap(parseGcg(`\x1b[1;32m#player2 bob Bob\x1b[0m\n${OPENING}`));
  expect(players.map(({ name }) => name)).toEqual(['ann', 'Bob']);
});

test('trusts the board about a blank, and skips cross-words', () => {
  const { turns, warnings } = read(OPENING, '>BOB:\tCHOOSTX  8f CRATS +6 6 AB, CD');
  expect([turns[1]?.move, warnings]).toMatchObject([{ word: 'CRAtS', score: 6 }, []]);
});

test('a withdrawn play leaves the board, whatever the amount says', () => {
  const { turns, players } = read(OPENING, '>ann: ?AEINRS -- +0 0', '>bob: CHOOSTX 8H OX +18 18');
  expect(turns).toMatchObject([{ withdrawn: true, totals: [0, 0] }, { position: { bagSize: 86, scorelessTurns: 1 } }]);
  expect(players.map(({ score }) => score)).toEqual([0, 18]);
});

test('bonuses, penalties and end racks change the totals and are no turns', () => {
  const { turns, players, warnings } = read(
    OPENING,
    '>ann: (challenge) +5 9',
    '>bob: CHOOSTX (time) -10 -10',
    '>ann: (QI) +22 31',
    '>bob: QI (QI) +-11 -21',
  );
  expect([turns.length, players.map(({ score }) => score), warnings]).toEqual([1, [31, -21], []]);
});

test('a turn has a position only when its whole rack is known', () => {
  const { turns } = read('>ann: ART 8G RAT +6 6', '>bob: -3 +0 0', '>ann: 8G RATS +4 10', '>bob: CHOOSTX -3 +0 0');
  expect(turns.map(({ position }) => position?.rack)).toEqual([undefined, undefined, undefined, 'CHOOSTX']);
  expect(turns[1]?.move).toEqual({ kind: 'exchange', tiles: '', count: 3 });
});

test('warns of numbers and racks that disagree with the board, and goes on', () => {
  const { turns, warnings } = read('>ann: AEINRST 8G RAT +7 8', '>bob: CHOOSTX 8G RATE +4 4');
  expect(warnings).toEqual([
    'Line 3: 0 and 7 do not make the total of 8.',
    'Line 3: RAT scores 6 on the board, not 7.',
    'Line 4: the rack CHOOSTX is short of E.',
  ]);
  expect(turns).toMatchObject([{ move: { score: 6 } }, { position: null }]);
});

test.each([
  ['>bob: CHOOSTX 1A COT +5 5', /^Line 4: COT cannot go there. The word must touch/],
  ['>bob: CHOOSTX 8F C.', /^Line 4: a move must end with its score/],
  ['>bob: CHOOSTX 8 COT +5 5', /^Line 4: "8 COT" is not a play/],
  ['>cy: CHOOSTX - +0 0', /^Line 4: no #player line names "cy"/],
  ['bob: CHOOSTX - +0 0', /^Line 4: expected a move/],
  ['#note fine\nbob: CHOOSTX 8F C... +5 5', /^Line 5: expected a move/],
  ['>bob: CHOOSTX -- -4 0', /^Line 4: there is no play/],
  ['>bob: H8 AZZ +21 21', /^Line 4: There are too many Z tiles/],
  ['>bob: H7 SAEEEEEEE +21 21', /^Line 4: SAEEEEEEE takes more tiles/],
  ['>bob: - +0 0\n'.repeat(300), /300 moves at most/],
  [' '.repeat(2 ** 20), /1 MB at most/],
])('refuses damaged file %#', (line, message) => {
  expect(() => read(OPENING, line)).toThrow(message);
});

test('refuses a file with no moves', () => {
  expect(() => read('a shopping list')).toThrow(/holds no moves/);
});
