import { lazy } from 'react';
import type { Route } from '../shell/route.ts';

export const routes: Route[] = [
  { path: '/games/:id', screen: lazy(() => import('./game-screen.tsx')), layout: 'full' },
];
