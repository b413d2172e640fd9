import { lazy } from 'react';
import type { Route } from '../shell/route.ts';

export const routes: Route[] = [
  { path: '/study', screen: lazy(() => import('./decks-screen.tsx')), section: 'study' },
  { path: '/decks/:deckId', screen: lazy(() => import('./deck-screen.tsx')), section: 'study' },
  { path: '/shared/:token', screen: lazy(() => import('./shared-deck-screen.tsx')), section: 'study' },
];
