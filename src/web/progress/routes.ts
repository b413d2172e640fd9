import { lazy } from 'react';
import type { Route } from '../shell/route.ts';

export const routes: Route[] = [
  { path: '/progress', screen: lazy(() => import('./progress-screen.tsx')), section: 'progress' },
];
