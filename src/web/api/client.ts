import { actingOnce } from './acting-once.ts';
import { ApiError } from './api-error.ts';
import { apiUrl, overHttp } from './transport.ts';

export { ApiError, apiUrl };

/** A sentence for a person about anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : 'Something went wrong. Please try again.';
}

const transport = actingOnce(overHttp);

function request<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
  return transport({ method, path, body }) as Promise<Reply>;
}

/** Paths are relative to `/api/v1`. A body is sent as JSON, and a file as its bytes. */
export const api = {
  get: <Reply>(path: string): Promise<Reply> => request('GET', path),
  post: <Reply = void>(path: string, body: unknown = {}): Promise<Reply> => request('POST', path, body),
  put: <Reply = void>(path: string, body: unknown = {}): Promise<Reply> => request('PUT', path, body),
  patch: <Reply = void>(path: string, body: unknown): Promise<Reply> => request('PATCH', path, body),
  delete: <Reply = void>(path: string, body?: unknown): Promise<Reply> => request('DELETE', path, body),
};
