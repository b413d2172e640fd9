import { makeScoreLine } from '../cards/results.ts';
import type { Round } from '../cards/round.ts';
import { printable } from '../core/text.ts';
import type { TypedLines } from './typed-lines.ts';

/** Plays a round on standard output. Scripts read this dialogue, so its wording is the same for every count. */
export async function playRound(round: Round, lines: TypedLines): Promise<void> {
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
