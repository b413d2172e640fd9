import { lazy } from 'react';
import type { Route } from '../shell/route.ts';
import HomeScreen from './home-screen.tsx';

export const routes: Route[] = [
  // Not lazy: nearly every visit starts here.
  { path: '/', screen: HomeScreen, section: 'play' },
  { path: '/games', screen: lazy(() => import('./history-screen.tsx')), section: 'play' },
  { path: '/rankings', screen: lazy(() => import('./rankings-screen.tsx')), section: 'play' },
];
