import { lazy } from 'react';
import type { Route } from '../shell/route.ts';

export const routes: Route[] = [
  { path: '/account', screen: lazy(() => import('./account-screen.tsx')), section: 'account' },
  { path: '/sign-in', screen: lazy(() => import('./sign-in-screen.tsx')), section: 'account' },
  { path: '/link', screen: lazy(() => import('./link-screen.tsx')), section: 'account' },
  { path: '/reset-password', screen: lazy(() => import('./reset-password-screen.tsx')), section: 'account' },
];
