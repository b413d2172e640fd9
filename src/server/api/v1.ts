import { checkOrigin } from '../guards.ts';
import type { Api } from '../instance.ts';
import { addExplorer } from '../openapi.ts';
import { identifyCaller } from './caller.ts';
import { honourIdempotencyKeys } from './idempotency.ts';
import { addLiveEvents } from './live.ts';
import { addOperations } from './routes.ts';
import { countUploads } from './upload-allowance.ts';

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
      addLiveEvents(api);
    },
    { prefix: '/api/v1' },
  );
}

/** A body is JSON, or a file's bytes. Many clients name JSON as the type of every request, even of one with no body. */
function addBodyParsers(api: Api): void {
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parseJson(request, String(body), done),
  );
  api.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );
}
