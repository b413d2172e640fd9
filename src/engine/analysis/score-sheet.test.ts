import { expect, test } from 'vitest';
import { gameWith, played, withBag } from '../../../test/support/crossword-games.ts';
import { unwrap } from '../../core/refusal.ts';
import { resignGame } from '../../crossword/actions.ts';
import type { Game } from '../../crossword/game.ts';
import { makeGcg } from '../../crossword/gcg/make.ts';
import { parseGcg } from '../../crossword/gcg/parse.ts';
import { replayGcg } from '../../crossword/gcg/replay.ts';
import { standard } from '../../crossword/ruleset.ts';
import { type Transcript, transcriptOf } from '../../crossword/transcript.ts';
import { lexiconFromText } from '../../node/load-lexicon.ts';
import { analyseGame } from './analyse-game.ts';
import { scoreKept } from './analysis.ts';
import { scoreSheet } from './score-sheet.ts';
import { describeAdjustment } from './wording.ts';

const lexicon = lexiconFromText('few', 'rat\nrats\nretains');
const read = (text: string) => unwrap(replayGcg(unwrap(parseGcg(text))));
const sheetOf = (transcript: Transcript) =>
  scoreSheet(analyseGame(transcript, lexicon)).map((line) =>
    'played' in line ? `${line.seat} ${scoreKept(line)}` : `${line.seat} ${describeAdjustment(line)} ${line.points}`,
  );

test('the tiles left at the end are on the sheet', () => {
  const start = gameWith(withBag(standard, 'AEINRSTAAAAAAQ'), 'AEINRST', 'AAAAAAQ');
  expect(sheetOf(transcriptOf(played(start, '8D RETAINS')))).toEqual(['0 66', '0 Tiles left to others: AAAAAAQ 32']);
  expect(sheetOf(transcriptOf(played(start, ...'------'))).slice(6)).toEqual([
    '0 Own tiles left: AEINRST -7',
    '1 Own tiles left: AAAAAAQ -16',
  ]);
});

test('a resignation is there in its place, and comes back from our own file', () => {
  const resigned = (game: Game, seat: number) => unwrap(resignGame(game, seat));
  const three = gameWith(standard, 'AEINRST', 'CHOOSTX', 'EEEEIII');
  const game = resigned(played(resigned(played(three, '8G RAT'), 2), '8G RATS'), 0);
  expect(sheetOf(transcriptOf(game))).toEqual(['0 6', '2 Resigned 0', '1 4', '0 Resigned 0']);
  expect(sheetOf(read(makeGcg(game)))).toEqual(['0 6', '1 4', '0 Resigned 0', '2 Resigned 0']);
});

test('bonuses, penalties and a file’s own slips make its turns add up to its result', () => {
  const file = `>a: 8G RAT +6 6
>a: (challenge) +5 11
>b: 8G ...S +9 9
>a: (TIME) +12 23
>b: (time) -10 -1`;
  expect(sheetOf(read(file))).toEqual([
    '0 6',
    '0 Challenge 5',
    '1 4',
    '0 Tiles left to others: TIME 12',
    '1 Over time -10',
    '1 Other points in the file 5',
  ]);
});
