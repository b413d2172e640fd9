import { encodeCall, type InputArgument, makeClient } from '../../contract/client.ts';
import type { OperationName, Route } from '../../contract/contract.ts';
import { actingOnce } from './acting-once.ts';
import { ApiError } from './api-error.ts';
import { apiUrl, overHttp } from './transport.ts';

export { ApiError, apiUrl };

/** A sentence for a person about anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : 'Something went wrong. Please try again.';
}

/** The contract's routes, which the build fills in. */
declare const API_ROUTES: Record<OperationName, Route>;

const transport = actingOnce(overHttp);

function request<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
  return transport({ name: 'viewHangman', input: {}, method, path, body }) as Promise<Reply>;
}

/** Paths are relative to `/api/v1`. A body is sent as JSON, and a file as its bytes. */
export const api = {
  ...makeClient(API_ROUTES, transport),
  get: <Reply>(path: string): Promise<Reply> => request('GET', path),
  post: <Reply = void>(path: string, body: unknown = {}): Promise<Reply> => request('POST', path, body),
  put: <Reply = void>(path: string, body: unknown = {}): Promise<Reply> => request('PUT', path, body),
  patch: <Reply = void>(path: string, body: unknown): Promise<Reply> => request('PATCH', path, body),
  delete: <Reply = void>(path: string, body?: unknown): Promise<Reply> => request('DELETE', path, body),
};

/** The address of an operation, for a link that downloads its file. */
export function urlOf<Name extends OperationName>(name: Name, ...[input]: InputArgument<Name>): string {
  return apiUrl(encodeCall(API_ROUTES[name], input ?? {}).path);
}
