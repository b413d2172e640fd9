export interface BoardTables {
  boards: {
    id: string;
    owner_id: string;
    /** The sheet's title and players as JSON, so that a list need not read the sheets. */
    heading: string;
    /** JSON. */
    sheet: string;
    /** Grows by one with each change of the sheet. */
    revision: number;
    share_token: string | null;
    updated_at: number;
  };
}
