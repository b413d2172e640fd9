import { Round as ScoredRound } from '../cards/round.ts';
import { playRound } from './play-round.ts';
import { typedLines } from './typed-lines.ts';

/** A round that can play itself in the terminal. */
export class Round extends ScoredRound {
  /** Asks each card and prints the score. It stops early when input ends or Ctrl-C is pressed. */
  async start(): Promise<void> {
    const lines = typedLines();
    try {
      await playRound(this, lines);
    } finally {
      lines.close();
    }
  }
}
