import type { Colors } from 'picocolors/types.js';
import { counted, printable } from '../../core/text.ts';
import type { Review, ReviewedMove, ReviewedPlayer, ReviewedTurn } from '../../engine/review/review.ts';

/** Losses from here up are coloured. */
const [SLIP, BLUNDER] = [3, 15];

export function drawReview({ players, turns }: Review, paint: Colors): string {
  const names = players.map(({ name }) => printable(name));
  const header = ['#', 'Player', 'Rack', 'Played', '', 'Best', '', 'Loss'];
  const rows = turns.map((turn) => [
    `${turn.number}`,
    (names[turn.seat] ?? '').slice(0, 12),
    turn.rack,
    ...moveCells(turn.played, turn.unlistedWords.length > 0 ? '*' : ''),
    ...(turn.equityLoss ? moveCells(turn.best[0]) : ['', '']),
    turn.equityLoss === null ? '' : turn.equityLoss.toFixed(1),
  ]);
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column]?.length ?? 0)));
  const isNumber = [true, false, false, false, true, false, true, true];
  const line = (cells: string[]): string =>
    cells.map((cell, at) => (isNumber[at] ? cell.padStart(widths[at] ?? 0) : cell.padEnd(widths[at] ?? 0))).join('  ');
  const table = turns.map((turn, index) => {
    const loss = turn.equityLoss ?? 0;
    const colour = loss >= BLUNDER ? paint.red : loss >= SLIP ? paint.yellow : paint.reset;
    return colour(`${line(rows[index] ?? [])}  ${remarks(turn)}`.trimEnd());
  });
  const legend = [
    "Loss is in points of equity: a move's score plus the worth of the tiles that it keeps.",
    ...(turns.some(({ unlistedWords }) => unlistedWords.length > 0)
      ? ['* forms a word that is not in the word list.']
      : []),
  ];
  const summaries = players.flatMap((player) => ['', ...summary(player, paint)]);
  return [paint.bold(line(header)), ...table, '', ...legend.map(paint.dim), ...summaries].join('\n');
}

function moveCells(move: ReviewedMove | undefined, mark = ''): string[] {
  return [`${move?.notation}${mark}`, move?.kind === 'play' ? `${move.score}` : ''];
}

function remarks({ basis, withdrawn }: ReviewedTurn): string {
  const onBasis = { equity: '', endgame: 'endgame', estimate: 'estimate', 'partial-rack': 'partial rack, not judged' };
  return [withdrawn ? 'withdrawn' : '', onBasis[basis]].filter(Boolean).join(', ');
}

function summary({ name, score, judgedTurns, equityLoss, keyTurns }: ReviewedPlayer, paint: Colors): string[] {
  const perTurn =
    judgedTurns > 0
      ? `, losing ${(equityLoss / judgedTurns).toFixed(1)} a turn over ${counted(judgedTurns, 'judged turn')}`
      : '';
  return [
    paint.bold(`${printable(name)}: ${counted(score, 'point')}${perTurn}`),
    ...keyTurns.map(({ number, text }) => `  Turn ${number}. ${text}`),
  ];
}
