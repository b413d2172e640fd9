import { lazy } from 'react';
import type { Route } from '../shell/route.ts';

export const routes: Route[] = [
  { path: '/study/:deckId', screen: lazy(() => import('./session-screen.tsx')), layout: 'full' },
  { path: '/decks/:deckId/round', screen: lazy(() => import('./round-screen.tsx')), layout: 'full' },
];
