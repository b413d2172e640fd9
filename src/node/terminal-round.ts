import { makeScoreLine, Round as ScoredRound } from '../cards/round.ts';
import { printable } from '../core/text.ts';
import { type TypedLines, typedLines } from './typed-lines.ts';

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

/** Plays a round on standard output. Scripts read this dialogue, so its wording is the same for every count. */
export async function playRound(round: ScoredRound, lines: TypedLines): Promise<void> {
  const say = (line: string): void => void process.stdout.write(`${printable(line)}\n`);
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
