import type { SwaggerTransform, SwaggerTransformObject } from '@fastify/swagger';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';

const error = z.object({ code: z.string().describe('Stable'), message: z.string().describe('Fit to show') });
const refusal = { description: 'A refusal', content: { 'application/json': { schema: z.object({ error }) } } };

/** Adds what a route's own schema leaves unsaid, because hooks and parsers see to it. */
export const describeRoute: SwaggerTransform = (input) => {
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

export const finishDocument: SwaggerTransformObject = (document) =>
  JSON.parse(JSON.stringify(jsonSchemaTransformObject(document)), (key, value) => {
    // zod bounds every integer at ±2⁵³, and the explorer would show that as its example.
    if ((key === 'minimum' || key === 'maximum') && Math.abs(value) === Number.MAX_SAFE_INTEGER) return undefined;
    return key === 'description' && value === 'Default Response' ? 'Done' : value;
  });
