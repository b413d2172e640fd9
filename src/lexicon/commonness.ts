/** How widely a word is known. Higher is commoner, so `>= COMMONNESS.everyday` takes in the basic words too. */
export const COMMONNESS = {
  /** Found in word-game lists and the largest dictionaries, or not graded at all. */
  obscure: 0,
  /** In a desk dictionary. */
  rare: 1,
  /** Known to a keen reader. */
  uncommon: 2,
  /** Known to most adults. */
  familiar: 3,
  /** Used by everyone. */
  everyday: 4,
  /** The few thousand words that are said most. */
  basic: 5,
} as const;

export type Commonness = (typeof COMMONNESS)[keyof typeof COMMONNESS];
