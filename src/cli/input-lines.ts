import { refusalError } from '../core/refusal.ts';
import { decodeStream } from '../node/decode-text.ts';

/** The numbered lines of a stream, each as soon as it is whole, so that another program can take turns with us. */
export async function* inputLines(
  input: AsyncIterable<Uint8Array>,
  maxLength: number,
): AsyncGenerator<[number, string]> {
  let pending = '';
  let number = 0;
  let endedInReturn = false;
  const check = (line: string): void => {
    if (line.length > maxLength) throw refusalError('line-too-large', { line: number + 1, max: maxLength });
  };
  for await (const text of decodeStream(input)) {
    // A CRLF may be split between two chunks.
    const lines = (pending + (endedInReturn ? text.replace(/^\n/, '') : text)).split(/\r\n?|\n/);
    endedInReturn = text.endsWith('\r');
    pending = lines.pop() ?? '';
    for (const line of lines) {
      check(line);
      yield [++number, line];
    }
    check(pending);
  }
  if (pending !== '') yield [number + 1, pending];
}
