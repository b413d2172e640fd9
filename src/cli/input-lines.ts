import { WordkeepError } from '../core/refusal.ts';

/** The numbered lines of a stream, each as soon as it is whole, so that another program can take turns with us. */
export async function* inputLines(
  input: AsyncIterable<Uint8Array>,
  maxLength: number,
): AsyncGenerator<[number, string]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let pending = '';
  let number = 0;
  let endedInReturn = false;
  const check = (line: string): void => {
    if (line.length <= maxLength) return;
    throw new WordkeepError('line-too-large', `Line ${number + 1} is longer than ${maxLength} characters.`);
  };
  for await (const chunk of input) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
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

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}
