import { type ComponentType, lazy } from 'react';
import HomeScreen from '../home/home-screen.tsx';

export type Section = 'play' | 'study' | 'hangman' | 'progress' | 'account';

export interface Route {
  /** A wouter pattern, such as `/games/:id`. The screen reads its parts with `useParams`. */
  readonly path: string;
  readonly screen: ComponentType;
  /** The navigation item to mark as current. */
  readonly section?: Section;
  /** A `full` screen fills the window, without navigation, and brings its own way back. */
  readonly layout?: 'page' | 'full';
}

const BoardScreen = lazy(() => import('../analysis-board/board-screen.tsx'));

/** The first that matches wins, so `/games/new` stands before `/games/:id`. */
export const ROUTES: readonly Route[] = [
  // Not lazy: nearly every visit starts here.
  { path: '/', screen: HomeScreen, section: 'play' },
  { path: '/games', screen: lazy(() => import('../home/history-screen.tsx')), section: 'play' },
  { path: '/rankings', screen: lazy(() => import('../home/rankings-screen.tsx')), section: 'play' },
  { path: '/games/new', screen: lazy(() => import('../new-game/new-game-screen.tsx')), section: 'play' },
  { path: '/join/:secret', screen: lazy(() => import('../game/invitation-screen.tsx')), section: 'play' },
  { path: '/games/:id', screen: lazy(() => import('../game/game-screen.tsx')), layout: 'full' },
  { path: '/daily', screen: lazy(() => import('../daily/daily-screen.tsx')), layout: 'full' },
  { path: '/reviews', screen: lazy(() => import('../analysis/uploads-screen.tsx')), section: 'play' },
  { path: '/reviews/:id', screen: lazy(() => import('../analysis/analysis-screen.tsx')), layout: 'full' },
  { path: '/boards', screen: lazy(() => import('../analysis-board/boards-screen.tsx')), section: 'play' },
  { path: '/board', screen: BoardScreen, layout: 'full' },
  { path: '/board/shared/:token', screen: BoardScreen, layout: 'full' },
  { path: '/board/:id', screen: BoardScreen, layout: 'full' },
  { path: '/reviews/:reviewId/board/:turn', screen: BoardScreen, layout: 'full' },
  { path: '/study', screen: lazy(() => import('../decks/decks-screen.tsx')), section: 'study' },
  { path: '/decks/:deckId', screen: lazy(() => import('../decks/deck-screen.tsx')), section: 'study' },
  { path: '/shared/:token', screen: lazy(() => import('../decks/shared-deck-screen.tsx')), section: 'study' },
  { path: '/study/:deckId', screen: lazy(() => import('../study/session-screen.tsx')), layout: 'full' },
  { path: '/decks/:deckId/round', screen: lazy(() => import('../study/round-screen.tsx')), layout: 'full' },
  { path: '/drill/:cause', screen: lazy(() => import('../drill/drill-screen.tsx')), layout: 'full' },
  { path: '/import', screen: lazy(() => import('../import/import-screen.tsx')), section: 'study' },
  { path: '/words', screen: lazy(() => import('../word-search/word-search-screen.tsx')), section: 'study' },
  { path: '/kept-words', screen: lazy(() => import('../kept-words/kept-words-screen.tsx')), section: 'study' },
  { path: '/hangman', screen: lazy(() => import('../hangman/start-screen.tsx')), section: 'hangman' },
  { path: '/hangman/links/:id', screen: lazy(() => import('../hangman/link-screen.tsx')), section: 'hangman' },
  { path: '/hangman/games/:id', screen: lazy(() => import('../hangman/game-screen.tsx')), layout: 'full' },
  { path: '/progress', screen: lazy(() => import('../progress/progress-screen.tsx')), section: 'progress' },
  { path: '/account', screen: lazy(() => import('../account/account-screen.tsx')), section: 'account' },
  { path: '/sign-in', screen: lazy(() => import('../account/sign-in-screen.tsx')), section: 'account' },
  { path: '/link', screen: lazy(() => import('../account/link-screen.tsx')), section: 'account' },
  { path: '/reset-password', screen: lazy(() => import('../account/reset-password-screen.tsx')), section: 'account' },
  { path: '/forgot-password', screen: lazy(() => import('../account/forgot-password-screen.tsx')), section: 'account' },
  { path: '/confirm-email', screen: lazy(() => import('../account/confirm-email-screen.tsx')), section: 'account' },
];
