import { lazy } from 'react';
import type { Route } from '../shell/route.ts';

export const routes: Route[] = [
  { path: '/import', screen: lazy(() => import('./import-screen.tsx')), section: 'study' },
];
