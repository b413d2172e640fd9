import type { Api } from './instance.ts';

const GRACE_MS = 5000;
const CHECK_MS = 50;

/** On closing, requests under way get a few seconds to finish. No idle or silent connection can hold the server up. */
export function closeGracefully(api: Api): void {
  api.addHook('preClose', async () => {
    if (!api.server.listening) return;
    const deadline = performance.now() + GRACE_MS;
    const timer = setInterval(() => {
      api.server.closeIdleConnections();
      if (performance.now() < deadline) return;
      api.server.closeAllConnections();
      for (const client of api.websocketServer.clients) client.terminate();
    }, CHECK_MS).unref();
    api.server.once('close', () => clearInterval(timer));
  });
}
