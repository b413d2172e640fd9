import { once } from 'node:events';
import { createInterface, emitKeypressEvents, type Key } from 'node:readline';

export type Command = 'undo' | 'suspend' | 'quit';
export const COMMANDS = new Map<string | undefined, Command>([
  ['u', 'undo'],
  ['s', 'suspend'],
  ['q', 'quit'],
  [undefined, 'quit'],
]);

/** Prompts go to standard error. A reply is undefined once input ends or the learner presses Ctrl-C. */
export interface Keyboard {
  line(prompt: string): Promise<string | undefined>;
  /** One key on a terminal, where Enter and Space give ''. From a pipe, a line. */
  key(prompt: string): Promise<string | undefined>;
  close(): void;
}

export function openKeyboard(): Keyboard {
  return process.stdin.isTTY ? { line: typedLine, key: pressedKey, close: () => process.stdin.pause() } : pipedLines();
}

function pipedLines(): Keyboard {
  const reader = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  const lines = reader[Symbol.asyncIterator]();
  const line = async (prompt: string): Promise<string | undefined> => {
    console.error(prompt.trimEnd());
    return (await lines.next()).value?.trim();
  };
  return { line, key: line, close: () => reader.close() };
}

function typedLine(prompt: string): Promise<string | undefined> {
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    reader.on('close', () => resolve(undefined));
    reader.question(prompt, (reply) => {
      resolve(reply.trim());
      reader.close();
    });
  });
}

async function pressedKey(prompt: string): Promise<string | undefined> {
  process.stderr.write(prompt);
  emitKeypressEvents(process.stdin);
  process.stdin.setRawMode(true).resume();
  const [, { ctrl, name, sequence = '' }] = (await once(process.stdin, 'keypress')) as [unknown, Key];
  process.stdin.setRawMode(false).pause();
  process.stderr.write('\n');
  if (ctrl && (name === 'c' || name === 'd')) return undefined;
  return sequence.trim().toLowerCase();
}
