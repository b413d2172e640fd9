import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** For a server that must come back on the same port after a restart. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
