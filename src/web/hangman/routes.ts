import { lazy } from 'react';
import type { Route } from '../shell/route.ts';

export const routes: Route[] = [
  { path: '/hangman', screen: lazy(() => import('./start-screen.tsx')), section: 'hangman' },
  { path: '/hangman/links/:id', screen: lazy(() => import('./link-screen.tsx')), section: 'hangman' },
  { path: '/hangman/games/:id', screen: lazy(() => import('./game-screen.tsx')), layout: 'full' },
];
