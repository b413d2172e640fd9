import type { OperationName, Reply, Route, Sent } from './contract.ts';

// The browser loads this file, so it takes only types from the rest of the contract.

/** One call, both by its name and as HTTP carries it. */
export interface ApiRequest {
  readonly name: OperationName;
  readonly input: object;
  readonly method: string;
  /** Relative to `/api/v1`, with its query. */
  readonly path: string;
  /** Sent as JSON, or as its bytes if it is a file. */
  readonly body?: unknown;
  readonly idempotencyKey?: string;
}

/** Carries a call to wherever it is answered, and resolves to the reply. */
export type Transport = (request: ApiRequest) => Promise<unknown>;

/** An input with nothing required may be left out. */
export type InputArgument<Name extends OperationName> =
  object extends Sent<Name> ? [input?: Sent<Name>] : [input: Sent<Name>];

export type Client = { readonly [Name in OperationName]: (...input: InputArgument<Name>) => Promise<Reply<Name>> };

export function makeClient(routes: Record<OperationName, Route>, transport: Transport): Client {
  const calls = (Object.keys(routes) as OperationName[]).map((name) => [
    name,
    (input: object = {}) => transport({ name, input, ...encodeCall(routes[name], input) }),
  ]);
  return Object.fromEntries(calls);
}

/** Deals an input out to the path, the query and the body. */
export function encodeCall(route: Route, input: object): Pick<ApiRequest, 'method' | 'path' | 'body'> {
  const rest = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const take = (name: string): string => {
    const value = String(rest.get(name));
    rest.delete(name);
    return value;
  };
  const path = route.path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(take(name)));
  const query = new URLSearchParams();
  for (const name of route.query ?? []) if (rest.has(name)) query.set(name, take(name));
  const body = route.body && (route.body === 'file' ? rest.get('file') : Object.fromEntries(rest));
  return { method: route.method, path: `${path}?${query}`.replace(/\?$/, ''), body };
}
