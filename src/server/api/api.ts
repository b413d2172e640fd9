import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Caller } from '../../app/accounts/credentials.ts';
import type { App } from '../../app/app.ts';
import type { ServerOptions } from '../options.ts';

/** The server as routes see it: one zod schema gives a route its validation, its types and its OpenAPI entry. */
export type Api = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, ZodTypeProvider>;

declare module 'fastify' {
  interface FastifyInstance {
    app: App;
    hosting: ServerOptions;
  }
  interface FastifyRequest {
    caller: Caller | undefined;
  }
  interface FastifyContextConfig {
    /** Lets a stranger reach the route. Without it they are refused before their body is read. */
    public?: boolean;
    repeatable?: boolean;
  }
}
