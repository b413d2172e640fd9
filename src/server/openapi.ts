import type { FastifyDynamicSwaggerOptions, SwaggerTransform, SwaggerTransformObject } from '@fastify/swagger';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { Api } from './instance.ts';

const error = z.object({
  code: z.string().describe('Stable'),
  message: z.string().describe('Fit to show, in English'),
  reason: z.string().optional().describe('Tells apart the sentences of one code'),
  values: z.record(z.string(), z.unknown()).optional().describe('The facts that the message is made from'),
});
const refusal = { description: 'A refusal', content: { 'application/json': { schema: z.object({ error }) } } };

/** Describes the routes added to `api` after this call, in OpenAPI and as an interactive page at `path`. */
export async function addExplorer(
  api: Api,
  path: string,
  openapi: NonNullable<FastifyDynamicSwaggerOptions['openapi']>,
  { displayOperationId = false } = {},
): Promise<void> {
  await api.register(swagger, { openapi, transform: describeRoute, transformObject: finishDocument });
  await api.register(swaggerUi, {
    routePrefix: path,
    theme: { title: openapi.info?.title ?? 'API' },
    uiConfig: { layout: 'BaseLayout', tryItOutEnabled: true, displayOperationId },
  });
}

/** Adds what a route's own schema leaves unsaid, because hooks and parsers see to it. */
const describeRoute: SwaggerTransform = (input) => {
  const { schema = {}, route } = input;
  const takesFile = route.bodyLimit !== undefined && !schema.body;
  const described = jsonSchemaTransform({
    ...input,
    schema: {
      ...schema,
      // The WebSocket plugin hides its routes.
      ...(route.websocket && { hide: false }),
      ...(route.config?.public && { security: [] }),
      response: { '4xx': refusal, ...(schema.response as object) },
    },
  });
  const bytes = { type: 'string', format: 'binary' };
  const download = { description: 'A file', content: { '*/*': { schema: bytes } } };
  const unstated = route.websocket ? { 101: { type: 'null', description: 'The socket is open' } } : { 200: download };
  return {
    ...described,
    schema: {
      ...described.schema,
      ...(takesFile && { consumes: ['application/octet-stream'], body: bytes }),
      ...(!schema.response && { response: { ...unstated, ...(described.schema.response as object) } }),
    },
  };
};

const finishDocument: SwaggerTransformObject = (document) =>
  JSON.parse(JSON.stringify(jsonSchemaTransformObject(document)), (key, value) => {
    // zod bounds every integer at ±2⁵³, and the explorer would show that as its example.
    if ((key === 'minimum' || key === 'maximum') && Math.abs(value) === Number.MAX_SAFE_INTEGER) return undefined;
    return key === 'description' && value === 'Default Response' ? 'Done' : value;
  });
