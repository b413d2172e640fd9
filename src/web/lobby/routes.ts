import { lazy } from 'react';
import type { Route } from '../shell/route.ts';

export const routes: Route[] = [
  { path: '/games/new', screen: lazy(() => import('./new-game-screen.tsx')), section: 'play' },
  { path: '/join/:secret', screen: lazy(() => import('./invitation-screen.tsx')), section: 'play' },
];
