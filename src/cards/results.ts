import type { Round } from './round.ts';

/** Scripts read this line, so its wording is the same for every count. */
export function makeScoreLine({ numberCorrect, numberTried, percentCorrect }: Round): string {
  return `You had ${numberCorrect} correct guesses out of ${numberTried} for a score of ${percentCorrect}%.`;
}

/** The text of a results file: each guess, then the score. */
export function makeResults(round: Round): string {
  const indent = (text: string): string => text.replaceAll('\n', '\n  ');
  const entries = round.guesses.map(({ card, response, feedback }) =>
    [
      `Question: ${indent(card.question)}`,
      `Answer: ${indent(card.answer)}`,
      `Response: ${indent(response)}`,
      `Result: ${feedback}`,
    ].join('\n'),
  );
  return `${[...entries, makeScoreLine(round)].join('\n\n')}\n`;
}

/** `results-2016-05-10-4:45pm`, in local time. Windows and browsers forbid the colon. */
export function resultsName(time: Date, { colon }: { colon: boolean }): string {
  const two = (number: number): string => String(number).padStart(2, '0');
  const day = `${time.getFullYear()}-${two(time.getMonth() + 1)}-${two(time.getDate())}`;
  const clock = [time.getHours() % 12 || 12, two(time.getMinutes())].join(colon ? ':' : '-');
  return `results-${day}-${clock}${time.getHours() < 12 ? 'am' : 'pm'}`;
}
