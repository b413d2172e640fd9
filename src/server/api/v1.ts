import { checkOrigin } from '../guards.ts';
import type { Api } from '../instance.ts';
import { addExplorer } from '../openapi.ts';
import { addBodyParsers } from './body-parsers.ts';
import { identifyCaller } from './caller.ts';
import { honourIdempotencyKeys } from './idempotency.ts';
import { liveRoutes } from './live.ts';
import { addOperations } from './routes.ts';
import { countUploads } from './upload-allowance.ts';

const ROUTES = [liveRoutes];

export async function apiV1(server: Api): Promise<void> {
  await addExplorer(server, '/api/v1/docs', {
    info: {
      title: 'Wordkeep API',
      version: '1',
      description: 'Send a token from your account page as a bearer token. A refusal is `{error: {code, message}}`.',
    },
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    security: [{ token: [] }],
  });
  server.get('/api/v1/openapi.json', { schema: { hide: true } }, async () => server.swagger());
  await server.register(
    async (api: Api) => {
      addBodyParsers(api);
      api.addHook('onRequest', checkOrigin);
      api.addHook('onRequest', identifyCaller);
      countUploads(api);
      honourIdempotencyKeys(api);
      addOperations(api);
      for (const routes of ROUTES) await api.register(routes);
    },
    { prefix: '/api/v1' },
  );
}
