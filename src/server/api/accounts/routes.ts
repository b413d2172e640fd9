import type { Api } from '../api.ts';
import { storageRoutes } from '../storage/routes.ts';
import { ownAccountRoutes } from './own-account-routes.ts';
import { signInRoutes } from './sign-in-routes.ts';

export async function accountRoutes(api: Api): Promise<void> {
  signInRoutes(api);
  ownAccountRoutes(api);
  storageRoutes(api);
}
