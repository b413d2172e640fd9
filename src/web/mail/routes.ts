import { lazy } from 'react';
import type { Route } from '../shell/route.ts';

export const routes: Route[] = [
  { path: '/forgot-password', screen: lazy(() => import('./forgot-password-screen.tsx')), section: 'account' },
  { path: '/confirm-email', screen: lazy(() => import('./confirm-email-screen.tsx')), section: 'account' },
];
