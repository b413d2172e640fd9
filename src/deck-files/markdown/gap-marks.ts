/**
 * Rare punctuation that stands for the ends of a deletion, and the start of its hint, while its text changes format.
 * No format gives these a meaning or escapes them.
 */
export const GAP_START = '\u2e1c';
export const GAP_END = '\u2e1d';
export const GAP_HINT = '\u2e1e';
