import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../core/refusal.ts';
import { playBotGame } from '../../engine/bots/self-play.ts';
import { loadLexicon } from '../../node/load-lexicon.ts';
import { makeGcg } from '../gcg/make.ts';
import { parseGcg } from '../gcg/parse.ts';
import { replayGcg } from '../gcg/replay.ts';
import { parseMove } from '../notation.ts';
import { cutAt, goingOut, withEntry, writeEntry } from './edit.ts';
import { sheetFromGcg, sheetToGcg } from './gcg.ts';
import { newSheet, replaySheet } from './sheet.ts';

const FILE = `#character-encoding UTF-8
#player1 Zoë Zoë
#player2 Bo_Li Bo Li
#title Club night
#lexicon NWL23
#note A friendly.
#note No clocks.
>Zoë: ACEHRST 8H CAT +10 10
#note CHASTER was there.

A second paragraph.
#note >not: a move +1 1
>Bo_Li: QZ H7 Q.Z +23 23
>Bo_Li: QZ -- -23 0
>Zoë: EHRSUVV -VV +0 10
>Bo_Li:  -3 +0 0
>Zoë: ?S 8H ...S +7 17
>Zoë:  (challenge) +5 22
>Bo_Li: AB - +0 0
>Bo_Li: AB (time) -10 -10
#rack2 AB
`;
const read = (text = FILE) => unwrap(sheetFromGcg(text)).sheet;
const entry = (seat, rack, text) => ({ seat, rack, move: unwrap(parseMove(text)), note: '' });
const added = (sheet, ...line) => writeEntry(sheet, sheet.entries.length, entry(...line), 'insert');

test('a file with every kind of line, a wrong score and notes is written back as it was', () => {
  expect(unwrap(sheetToGcg(read()))).toBe(FILE);
  expect(replaySheet(read()).end).toMatchObject({ scores: [22, -10], toMove: 0, bagSize: 82, scorelessTurns: 1 });
});

test('a transcript has the notes by turn', () => {
  expect(unwrap(replayGcg(unwrap(parseGcg(FILE)))).notes).toEqual([
    { afterTurn: 0, text: 'A friendly.\nNo clocks.' },
    { afterTurn: 1, text: 'CHASTER was there.\n\nA second paragraph.\n>not: a move +1 1' },
  ]);
});

test('no note can pass for a move or a pragma', () => {
  const lines = ['>Zoë: - +0 10', 'Zoë: AB - +0 10', '#title No', '#note', 'plain', '<b>', '# x', '>'];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...lines)), (some) => {
      const sheet = withEntry(read(), 0, { note: some.join('\n') });
      expect(read(unwrap(sheetToGcg(sheet)))).toEqual(sheet);
    }),
  );
});

test('a whole game, written move by move with no racks, ends with its score', () => {
  const game = playBotGame(['strong', 'strong'], loadLexicon(), 1);
  const { entries } = read(makeGcg(game));
  let sheet = newSheet(['A', 'B']);
  for (const [at, written] of entries.slice(0, -1).entries()) {
    expect(goingOut(replaySheet(sheet).end)).toBeUndefined();
    sheet = unwrap(writeEntry(sheet, at, { ...written, rack: '' }, 'insert'));
  }
  sheet = unwrap(writeEntry(sheet, sheet.entries.length, goingOut(replaySheet(sheet).end), 'insert'));
  const { players, warnings } = unwrap(replayGcg(unwrap(parseGcg(unwrap(sheetToGcg(sheet))))));
  expect([players.map(({ score }) => score), warnings]).toEqual([game.players.map(({ score }) => score), []]);
});

test('a pass with no rack is written with the tiles played next', () => {
  const turns = [
    [0, '', 'pass'],
    [1, 'Q', 'pass'],
    [0, '', '8H CAT'],
  ];
  const sheet = turns.reduce((so, turn) => unwrap(added(so, ...turn)), newSheet(['A', 'B']));
  expect(unwrap(sheetToGcg(sheet))).toContain('>A: ACT - +0 0\n');
});

test('a rack gains the tiles played, and what it keeps is known next turn', () => {
  const sheet = unwrap(added(newSheet(['A', 'B']), 0, 'CSV', '8H CAt'));
  expect([sheet.entries[0].rack, sheet.racks]).toEqual(['?ACSV', ['SV', '']]);
  expect(cutAt(sheet, 0).racks).toEqual(['?ACSV', '']);
});

test.each([
  ['ABCDEFG', 'H7 A.T', 'The rack is short of T.'],
  ['', 'H7 Z.Z', 'There are too many Z tiles: the game has 1.'],
  ['CC', 'pass', 'There are too many C tiles: the game has 2.'],
  ['', '1A DOG', 'The word must touch a tile that is already on the board.'],
  ['', 'H7 S.AVENGER', 'A play takes 7 tiles at most.'],
])('%s %s is refused', (rack, move, message) => {
  const sheet = unwrap(added(newSheet(['A', 'B']), 0, '', '8H CAT'));
  expect(added(sheet, 1, rack, move).refusal.message).toBe(message);
});

test('a correction scores later moves again, and keeps one that no longer fits', () => {
  const sheet = unwrap(added(unwrap(added(newSheet(['A', 'B']), 0, '', '8H CAT')), 1, '', '8H ...S'));
  const corrected = (text) => unwrap(writeEntry(sheet, 0, entry(0, '', text), 'replace'));
  expect(replaySheet(corrected('8H ZAP')).end.scores).toEqual([28, 15]);
  expect(sheetToGcg(corrected('8G AT')).refusal.message).toBe(
    'Correct or delete move 2 first. There is no tile on I8 to play through.',
  );
});
