import { lazy } from 'react';
import type { Route } from '../shell/route.ts';

export const routes: Route[] = [
  { path: '/kept-words', screen: lazy(() => import('./kept-words-screen.tsx')), section: 'study' },
];
