import { refusalError } from '../../core/refusal.ts';
import { checkOrigin } from '../guards.ts';
import type { Api } from '../instance.ts';
import { addExplorer } from '../openapi.ts';
import { checkAudience, limitOtherMachines } from './audience.ts';
import { gameRoutes } from './game-routes.ts';
import { acceptParametersAnywhere } from './parameters.ts';
import { sendClassicRefusal } from './replies.ts';
import { userRoutes } from './user-routes.ts';

const BASE = '/_ah/api/wordwars/v1';

const DESCRIPTION = `Create users, make a game, add them to it and start it. Then take turns to lay words anywhere on the
10 × 10 board. The game is over when every player has passed in a row.

Every parameter shown in the query may come in a JSON body or a form body instead.`;

export async function classicApi(server: Api): Promise<void> {
  server.setErrorHandler(sendClassicRefusal).addHook('onRequest', checkAudience);
  const info = { title: 'WordWars', version: '1', description: DESCRIPTION };
  const tags = [{ name: 'Users' }, { name: 'Games' }];
  await addExplorer(server, '/_ah/api/explorer', { info, tags }, { displayOperationId: true });
  server.get(`${BASE}/openapi.json`, { schema: { hide: true } }, async () => server.swagger());
  await server.register(operations, { prefix: BASE });
}

async function operations(api: Api): Promise<void> {
  api.addHook('onRequest', checkOrigin).addHook('onRequest', limitOtherMachines);
  await acceptParametersAnywhere(api);
  api.all('/*', { schema: { hide: true } }, ({ method, url }) => {
    throw refusalError('route-not-found/classic', { method, path: url.replace(/\?.*/s, '') });
  });
  await api.register(userRoutes).register(gameRoutes);
}
