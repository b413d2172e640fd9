import { type AppOptions, openApp } from '../../src/app/open-app.ts';
import type { ServerOptions } from '../../src/server/instance.ts';
import { startServer } from '../../src/server/server.ts';
import { ApiClient } from './api-client.ts';
import { cloneTestDatabase } from './test-database.ts';

export type TestServerOptions = Partial<AppOptions & ServerOptions>;
export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** A real server on a free port. It gets an empty database, dropped on closing, unless the options name one. */
export async function startTestServer(options: TestServerOptions = {}) {
  const database = options.dataFolder ? undefined : await cloneTestDatabase();
  const log = { info() {}, warn() {}, error: console.error };
  const app = await openApp({ dataFolder: '', log, ...database, ...options });
  const server = await startServer(app, { host: '127.0.0.1', port: 0, ...options });
  server.log.error = console.error;
  const url = server.listeningOrigin;
  let closing: Promise<void> | undefined;
  return {
    app,
    server,
    url,
    stranger: () => new ApiClient(url),
    guest: (name?: string) => new ApiClient(url).joinAsGuest(name),
    close() {
      closing ??= server.close().then(app.close).then(database?.drop);
      return closing;
    },
  };
}
