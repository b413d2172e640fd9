export interface PracticeTables {
  /** Changed only while its game is locked. */
  practice_games: {
    game_id: string;
    user_id: string;
    /** JSON: the cards that the game is for, and which have been found. */
    cards: string;
    /** JSON: each turn for which a word was set up. */
    setups: string;
  };
}
