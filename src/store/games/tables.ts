export type GameTables = Record<never, never>;
