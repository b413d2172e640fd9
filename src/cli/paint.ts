import colors from 'picocolors';

/** Colours for standard output. They do nothing off a terminal, or under `NO_COLOR`. */
export const paint = colors.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);
