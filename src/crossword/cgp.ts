import { expectFields, expectText } from '../core/arguments.ts';
import { ok, type Result, refuse } from '../core/refusal.ts';
import { boardRows, boardSize, EMPTY } from './board.ts';
import { checkPosition, type Position, type PositionSetup } from './position.ts';
import { type Ruleset, standard } from './ruleset.ts';
import { expectRuleset } from './shapes.ts';

/** Reads a position on one line: `board racks scores scorelessTurns [options]`. Options are ignored. */
export function parseCgp(
  text: string,
  ruleset: Ruleset = standard,
): Result<Position, 'bad-cgp' | 'impossible-position'> {
  const setup = readCgp(text, ruleset);
  return setup.ok ? checkPosition(setup.value) : setup;
}

/** The same, without asking whether the position is possible. */
export function readCgp(text: string, ruleset: Ruleset = standard): Result<PositionSetup, 'bad-cgp'> {
  expectText(text, 'a position');
  expectRuleset(ruleset);
  const [board, racks, scores, scoreless] = text.normalize('NFC').trim().split(/\s+/);
  if (!board || !racks || !scores || !scoreless) {
    return refuse('bad-cgp/parts');
  }
  const size = boardSize(ruleset);
  const rows = board.split('/');
  if (rows.length !== size) return refuse('bad-cgp/rows', { size, count: rows.length });
  for (const [y, row] of rows.entries()) {
    const width = (row.match(/\d+|\D/g) ?? []).reduce((sum, run) => sum + (/\d/.test(run) ? Number(run) : 1), 0);
    if (width !== size) return refuse('bad-cgp/row', { row: y + 1, size, count: width });
  }
  if (!/^-?\d{1,6}(\/-?\d{1,6})*$/.test(scores)) {
    return refuse('bad-cgp/scores', { text: scores });
  }
  if (!/^\d{1,3};?$/.test(scoreless)) {
    return refuse('bad-cgp/scoreless', { text: scoreless });
  }
  return ok({
    ruleset,
    board: rows.map((row) => row.replace(/\d+/g, (run) => EMPTY.repeat(Number(run)))).join(''),
    racks: racks.toUpperCase().split('/'),
    scores: scores.split('/').map(Number),
    scorelessTurns: Number.parseInt(scoreless, 10),
  });
}

export function makeCgp(position: PositionSetup): string {
  expectFields(position, 'a position', 'board', 'racks', 'scores');
  const { board, racks, scores, scorelessTurns } = position;
  const rows = boardRows(board).map((row) => row.replace(/\.+/g, (run) => String(run.length)));
  return `${rows.join('/')} ${racks.join('/')} ${scores.join('/')} ${scorelessTurns}`;
}
