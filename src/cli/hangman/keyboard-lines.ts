import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

export interface KeyboardLines {
  /** The lines come from a person, and not from a file or a pipe. */
  readonly isTyped: boolean;
  /** The next line of standard input, or nothing at its end. The prompt shows only to a person who is typing. */
  ask(prompt: string, options?: { unseen: boolean }): Promise<string | undefined>;
  close(): void;
}

export function openKeyboardLines(): KeyboardLines {
  const isTyped = process.stdin.isTTY === true;
  let isMuted = false;
  const output = new Writable({
    write(chunk: Buffer, _encoding, done): void {
      if (isTyped && !isMuted) process.stderr.write(chunk);
      done();
    },
  });
  // With no history, the up arrow cannot bring a secret back.
  const reader = createInterface({ input: process.stdin, output, terminal: isTyped, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on('close', () => {
    isOpen = false;
  });

  // While it reads keys, readline gets Ctrl-C in place of the process.
  reader.on('SIGINT', () => {
    reader.close();
    process.kill(process.pid, 'SIGINT');
  });

  return {
    isTyped,
    async ask(prompt, options) {
      if (isOpen) {
        reader.setPrompt(prompt);
        reader.prompt();
      }
      isMuted = options?.unseen ?? false;
      const line = await lines.next();
      if (isTyped && (isMuted || line.done)) process.stderr.write('\n');
      isMuted = false;
      return line.done ? undefined : line.value;
    },
    close: () => reader.close(),
  };
}
