import type { ComponentType } from 'react';

export type Section = 'play' | 'study' | 'hangman' | 'progress' | 'account';

/** One screen. Each folder of `src/web` lists its own in a `routes.ts` that exports `routes`. */
export interface Route {
  /** A wouter pattern, such as `/games/:id`. The screen reads its parts with `useParams`. */
  readonly path: string;
  readonly screen: ComponentType;
  /** The navigation item to mark as current. */
  readonly section?: Section;
  /** A `full` screen fills the window, without navigation, and brings its own way back. */
  readonly layout?: 'page' | 'full';
}
