import colors from 'picocolors';

/** Colours for standard output. They do nothing off a terminal, or under `NO_COLOR`. */
export const paint = colors.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);

/** Asks a question whose answer is no unless a person at a terminal says yes. */
export async function agrees(message: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const { confirm } = await import('@clack/prompts');
  return (await confirm({ message, initialValue: false, output: process.stderr })) === true;
}
