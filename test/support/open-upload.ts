import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { ApiClient } from './api-client.ts';

/** Begins a preview whose body the caller writes. Without a stated length, it is sent in chunks. */
export function openUpload({ url, headers }: Pick<ApiClient, 'url' | 'headers'>, statedBytes?: number) {
  const length = statedBytes === undefined ? { 'transfer-encoding': 'chunked' } : { 'content-length': statedBytes };
  const body = request(`${url}/api/v1/imports/preview`, {
    method: 'POST',
    agent: false,
    headers: { ...headers, ...length, 'content-type': 'application/octet-stream' },
  });
  body.on('error', () => {}).flushHeaders();
  const outcome: Promise<string> = once(body, 'response').then(
    async ([reply]) => ((await json(reply)) as { error?: { message: string } }).error?.message ?? 'previewed',
    () => 'hung up',
  );
  return { body, outcome };
}
