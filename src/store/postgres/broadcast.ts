import { sql } from 'kysely';
import type { Broadcast } from '../store.ts';
import { holdSession } from './session.ts';

const CHANNEL = 'wordkeep';

/** Each running server has one connection of this name. */
export const LISTENER_NAME = 'wordkeep events';

export function postgresBroadcast(url: string): Broadcast {
  return {
    async send(tx, message) {
      await sql`select pg_notify(${CHANNEL}, ${message})`.execute(tx.db);
    },
    listen: ({ onMessage, onListening, onLost }) =>
      holdSession(url, {
        name: LISTENER_NAME,
        async open(client) {
          client.on('notification', ({ payload }) => onMessage(payload ?? ''));
          await client.query(`listen ${CHANNEL}`);
          onListening();
        },
        onLost,
      }),
  };
}
