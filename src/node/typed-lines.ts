import { createInterface } from 'node:readline';

export interface TypedLines {
  /** The next line, or undefined once input has ended or Ctrl-C was pressed. */
  next(): Promise<string | undefined>;
  close(): void;
}

/** Reads a line at a time, with line editing at a terminal. Piped lines that arrive early are kept for later. */
export function typedLines(): TypedLines {
  const terminal = process.stdin.isTTY === true && process.stderr.isTTY === true;
  const reader = createInterface({
    input: process.stdin,
    terminal,
    prompt: '',
    historySize: 0,
    crlfDelay: Number.POSITIVE_INFINITY,
    ...(terminal && { output: process.stderr }),
  });
  const lines = reader[Symbol.asyncIterator]();
  const close = (): void => {
    process.off('SIGINT', close);
    reader.close();
  };
  reader.on('SIGINT', close);
  process.on('SIGINT', close);
  return { next: async () => (await lines.next()).value, close };
}
