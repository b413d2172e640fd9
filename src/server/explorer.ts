import type { FastifyDynamicSwaggerOptions } from '@fastify/swagger';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import type { Api } from './api/api.ts';

/** Describes the routes added to `api` after this call, as an interactive page at `path` and OpenAPI at `path/json`. */
export async function addExplorer(
  api: Api,
  path: string,
  openapi: NonNullable<FastifyDynamicSwaggerOptions['openapi']>,
): Promise<void> {
  await api.register(swagger, {
    openapi,
    transform: jsonSchemaTransform,
    transformObject: (document) => withoutIdleBounds(jsonSchemaTransformObject(document)),
  });
  await api.register(swaggerUi, {
    routePrefix: path,
    theme: { title: openapi.info?.title ?? 'API' },
    uiConfig: { layout: 'BaseLayout', tryItOutEnabled: true, displayOperationId: true },
  });
}

/** zod bounds every integer at ±2⁵³, and the explorer would show that as its example. */
function withoutIdleBounds<Document>(document: Document): Document {
  return JSON.parse(JSON.stringify(document), (key, value) =>
    (key === 'minimum' || key === 'maximum') && Math.abs(value) === Number.MAX_SAFE_INTEGER ? undefined : value,
  );
}
