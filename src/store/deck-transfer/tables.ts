export interface DeckTransferTables {
  /** An import that has not been cleared away. It is its deck's lock. */
  deck_imports: {
    id: string;
    deck_id: string;
    state: 'writing' | 'published' | 'abandoned';
    /** Renewed while the import's process lives. Past this time another may finish or undo its work. */
    held_until: number;
  };
  /** Changes to notes and media that were already there. They wait here until the import is published. */
  import_changes: { import_id: string; number: number; changes: string };
}
