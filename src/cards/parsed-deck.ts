import type { Note } from './note.ts';

/** Times in this file are milliseconds since the epoch. */
export interface PastReview {
  readonly at: number;
  /** Again, hard, good, easy. */
  readonly grade: 1 | 2 | 3 | 4;
  readonly durationMs?: number;
}

/** How far a learner had come with a card in the program that wrote the file. */
export interface CardProgress {
  readonly ordinal: number;
  readonly phase: 'new' | 'learning' | 'review' | 'relearning';
  readonly suspended: boolean;
  /** Absent for a new card. */
  readonly due?: number;
  readonly intervalDays: number;
  readonly lapses: number;
  /** FSRS state, where the file has it. Otherwise it follows from the reviews. */
  readonly memory?: { readonly stability: number; readonly difficulty: number };
  /** Oldest first, since the card was last reset. */
  readonly reviews: readonly PastReview[];
}

export interface ParsedNote extends Note {
  /** A card that is not listed is new. */
  readonly progress?: readonly CardProgress[];
}

export interface MediaFile {
  /** The name by which fields refer to it. */
  readonly name: string;
  /** A picture, sound or video type that can hold no script. */
  readonly mediaType: string;
  readonly bytes: Uint8Array;
}

/** All that a deck file holds, whatever its format. */
export interface ParsedDeck {
  /** Where the file names its deck. */
  readonly name?: string;
  /** In the file's order, repeated rows included. */
  readonly notes: readonly ParsedNote[];
  readonly media: readonly MediaFile[];
  /** A sentence for each thing that could not be carried over. */
  readonly warnings: readonly string[];
}
