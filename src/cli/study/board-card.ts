import type { App } from '../../app/app.ts';
import { tryPuzzle, viewBoardCard } from '../../app/keeping/puzzles.ts';
import type { BoardOutcome } from '../../cards/study-mode.ts';
import type { User } from '../../contract/accounts.ts';
import { unwrap, WordkeepError } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import { type PlacedTile, withTiles } from '../../crossword/board.ts';
import type { Position } from '../../crossword/position.ts';
import { readPuzzle } from '../../engine/puzzles/puzzle.ts';
import { cardTask, describeTry, explainAnswer, puzzleClues } from '../../engine/puzzles/wording.ts';
import { drawBoard, drawLegend, drawRack } from '../crossword/draw-board.ts';
import { paint } from '../terminal.ts';
import { COMMANDS, type Command, type Keyboard } from './keyboard.ts';

const HOW =
  'Type 8H WORD for across or H8 WORD for down.\n? gives a clue, and Enter the answer (u undo, s suspend, q quit).';

/** Takes plays until one passes or the learner gives up, and then shows the answer. */
export async function askBoardCard(
  app: App,
  user: User,
  cardId: string,
  keyboard: Keyboard,
): Promise<{ outcome: BoardOutcome } | Command> {
  const { puzzle: written, isOwn } = await viewBoardCard(app, user, { cardId });
  const puzzle = unwrap(readPuzzle(written));
  const { position, answer } = puzzle;
  const clues = puzzleClues(puzzle);
  console.log([...drawn(position, []), ...drawRack(position.ruleset, position.rack, paint)].join('\n'));
  console.log(`${paint.bold(cardTask(puzzle.lesson, isOwn))}\n${paint.dim(HOW)}`);

  function end(outcome: BoardOutcome): { outcome: BoardOutcome } {
    console.log(`${drawn(position, answer.tiles).join('\n')}\n${paint.cyan(explainAnswer(puzzle))}`);
    return { outcome };
  }

  for (let [cluesShown, fellShort] = [0, false]; ; ) {
    const text = await keyboard.line('Your play: ');
    const command = COMMANDS.get(text?.toLowerCase());
    if (command) return command;
    if (!text) return end('shown');
    if (text === '?') {
      console.log(clues[cluesShown++ % clues.length]);
      continue;
    }
    const tried = await tryPuzzle(app, user, { puzzle: written, move: { kind: 'typed', text } }).catch(tellRefusal);
    if (!tried) continue;
    console.log((tried.passes ? paint.green : paint.yellow)(describeTry(puzzle, tried)));
    if (tried.passes) return end(fellShort || cluesShown > 0 ? 'helped' : 'found');
    fellShort = true;
  }
}

function tellRefusal(error: unknown): undefined {
  if (!(error instanceof WordkeepError)) throw error;
  console.log(paint.red(printable(error.message)));
}

function drawn({ ruleset, board }: Position, played: readonly PlacedTile[]): string[] {
  const legend = ['', ...drawLegend(ruleset, paint)];
  const lines = drawBoard(ruleset, withTiles(board, played), played, paint);
  return lines.map((line, index) => `${line}   ${legend[index] ?? ''}`.trimEnd());
}
