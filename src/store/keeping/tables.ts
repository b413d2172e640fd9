export type KeepingTables = Record<never, never>;
