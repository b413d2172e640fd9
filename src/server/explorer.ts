import type { FastifyDynamicSwaggerOptions } from '@fastify/swagger';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { Api } from './api/api.ts';
import { describeRoute, finishDocument } from './openapi.ts';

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
