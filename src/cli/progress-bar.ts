const WIDTH = 30;
const CLEAR_LINE = '\r\u001b[K';

export interface ProgressBar {
  show(done: number): void;
  clear(): void;
}

/** A bar on standard error, drawn only if that is a terminal. */
export function progressBar(total: number, unit: string): ProgressBar {
  const isShown = process.stderr.isTTY && process.env.TERM !== 'dumb';
  const write = (text: string): void => void (isShown && process.stderr.write(CLEAR_LINE + text));
  const started = performance.now();
  return {
    show(done) {
      const bar = '█'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '░');
      const secondsLeft = Math.ceil((((performance.now() - started) / done) * (total - done)) / 1000);
      const count = `${done.toLocaleString('en-US')} of ${total.toLocaleString('en-US')} ${unit}`;
      write(`${bar} ${count}${done > 0 ? `, ${secondsLeft} s left` : ''}`);
    },
    clear: () => write(''),
  };
}
