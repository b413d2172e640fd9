import { lazy } from 'react';
import type { Route } from '../shell/route.ts';

export const routes: Route[] = [
  { path: '/reviews', screen: lazy(() => import('./uploads-screen.tsx')), section: 'play' },
  { path: '/reviews/:id', screen: lazy(() => import('./analysis-screen.tsx')), layout: 'full' },
];
