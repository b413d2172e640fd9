import type { Route } from './route.ts';

const declared = import.meta.glob<readonly Route[]>('../*/routes.ts', { eager: true, import: 'routes' });

function parameterCount(route: Route): number {
  return route.path.split(':').length - 1;
}

/** Fixed paths come first, so that `/games/new` wins over `/games/:id` whichever folder declares it. */
export const routeTable: readonly Route[] = Object.values(declared)
  .flat()
  .sort((a, b) => parameterCount(a) - parameterCount(b));
