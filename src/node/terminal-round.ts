import { makeScoreLine } from '../cards/results.ts';
import { Round as ScoredRound } from '../cards/round.ts';
import { printable } from '../core/text.ts';
import { type TypedLines, typedLines } from './typed-lines.ts';

export interface RoundStreams {
  readonly input?: NodeJS.ReadableStream;
  readonly output?: NodeJS.WritableStream;
}

/** A round that can play itself in the terminal. */
export class Round extends ScoredRound {
  /** Asks each card and prints the score. It stops early when input ends or Ctrl-C is pressed. */
  async start({ input = process.stdin, output = process.stdout }: RoundStreams = {}): Promise<void> {
    const lines = typedLines(input);
    try {
      await playRound(this, lines, output);
    } finally {
      lines.close();
    }
  }
}

/** Scripts read this dialogue, so its wording is the same for every count. */
export async function playRound(round: ScoredRound, lines: TypedLines, output: NodeJS.WritableStream): Promise<void> {
  const say = (line: string): void => void output.write(`${printable(line)}\n`);
  say(`Welcome! You're playing with ${round.deck.count} cards.`);
  say('-'.repeat(49));
  for (let card = round.currentCard; card; card = round.currentCard) {
    say(`This is card number ${round.currentCardNumber} out of ${round.deck.count}.`);
    say(`Question: ${card.question}`);
    const response = await lines.next();
    if (response === undefined) break;
    say(round.recordGuess(response).feedback);
  }
  say('****** Game over! ******');
  say(makeScoreLine(round));
}
