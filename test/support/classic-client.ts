import { request } from 'node:http';
import { json } from 'node:stream/consumers';

interface Sent {
  body?: string;
  headers?: Record<string, string>;
}

/** A caller of the classic API. Unlike `fetch`, it can send any `Host`. */
export function classicClient(url: string) {
  const send = (method: string, path: string, { body, headers }: Sent = {}) =>
    // biome-ignore lint/suspicious/noExplicitAny: a test looks into the reply as it likes
    new Promise<{ status: number | undefined; body: any }>((resolve, reject) => {
      request(`${url}/_ah/api/wordwars/v1/${path}`, { method, headers }, (reply) =>
        json(reply).then((parsed) => resolve({ status: reply.statusCode, body: parsed }), reject),
      )
        .on('error', reject)
        .end(body);
    });

  /** Sends JSON and gives the reply's body. A refusal is thrown, with its `code` and `reason`. */
  const call = async (method: string, path: string, parameters?: object) => {
    const sent = parameters && { body: JSON.stringify(parameters), headers: { 'content-type': 'application/json' } };
    const { status, body } = await send(method, path, sent);
    if (status === 200) return body;
    throw Object.assign(new Error(body.error.message), { code: status, reason: body.error.errors[0].reason });
  };

  const createUsers = async (...names: string[]) => {
    for (const user_name of names) await call('POST', 'user', { user_name });
  };

  /** Returns the path of a new game with these users in it. */
  const newGame = async (...names: string[]) => {
    const path = `game/${(await call('POST', 'game/new')).gameid}`;
    for (const user_name of names) await call('PUT', `${path}/add_user`, { user_name });
    return path;
  };

  const startedGame = async (...names: string[]) => {
    const path = await newGame(...names);
    await call('PUT', `${path}/start`);
    return path;
  };

  return { send, call, createUsers, newGame, startedGame };
}
