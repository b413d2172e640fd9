export type HangmanTables = Record<never, never>;
