import type { FastifyRequest } from 'fastify';
import { authenticate, CREDENTIALS_CHANGED } from '../../app/accounts/credentials.ts';
import type { LiveEvent } from '../../contract/live-events.ts';
import { refusalError } from '../../core/refusal.ts';
import type { Api } from '../instance.ts';
import { secretOf, userOf } from './caller.ts';

const PING_MS = 25_000;
/** A client this far behind has stopped reading. It catches up when it connects again. */
const MAX_BACKLOG_BYTES = 256 * 1024;
const SIGNED_OUT = 4401;
/** For one user on one server. Each open tab has one. */
const MAX_CONNECTIONS = 50;

export function addLiveEvents(api: Api): void {
  const schema = {
    tags: ['Live'],
    summary: "A WebSocket that carries the caller's events as JSON",
    description: '`resync` comes first, and again whenever events may have been missed. `ping` comes every 25 seconds.',
  };
  api.get('/live', { websocket: true, schema, onRequest: limitConnections() }, (socket, request) => {
    const send = (event: LiveEvent): void => {
      if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
      else socket.send(JSON.stringify(event));
    };
    const secret = secretOf(request) ?? '';
    const closeIfSignedOut = (): void => {
      authenticate(api.app, secret).then(
        (caller) => caller || socket.close(SIGNED_OUT, 'Signed out'),
        () => socket.terminate(),
      );
    };
    const unsubscribe = api.app.events.subscribe(userOf(request).id, (event) => {
      if (event.type === CREDENTIALS_CHANGED) closeIfSignedOut();
      else send(event);
    });
    let answered = true;
    const pinging = setInterval(() => {
      if (!answered) return socket.terminate();
      answered = false;
      socket.ping();
      send({ type: 'ping' });
      // A sign-in can also expire, or be revoked by a command that runs beside the server.
      closeIfSignedOut();
    }, PING_MS);
    socket.on('pong', () => {
      answered = true;
    });
    socket.on('close', () => {
      clearInterval(pinging);
      unsubscribe();
    });
    send({ type: 'resync' });
  });
}

function limitConnections(): (request: FastifyRequest) => Promise<void> {
  const open = new Map<string, number>();
  return async (request) => {
    const { id } = userOf(request);
    const count = open.get(id) ?? 0;
    if (count >= MAX_CONNECTIONS) throw refusalError('too-many-connections', { max: MAX_CONNECTIONS });
    if (!request.ws) throw refusalError('bad-request/not-websocket');
    // The caller may have gone while their sign-in was checked, and then no closing is still to come.
    if (request.socket.destroyed) return;
    open.set(id, count + 1);
    request.socket.once('close', () => {
      const left = (open.get(id) ?? 1) - 1;
      if (left > 0) open.set(id, left);
      else open.delete(id);
    });
  };
}
