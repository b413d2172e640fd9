export type StudyTables = Record<never, never>;
