/** A refusal from the server, or the failure to reach it. The message is fit to show. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: string;
  /** The HTTP status, or 0 where no reply came. */
  readonly status: number;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function apiUrl(path: string): string {
  return `/api/v1${path}`;
}

/** A sentence for a person about anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : 'Something went wrong. Please try again.';
}

function encode(body: unknown): RequestInit {
  if (body === undefined) return {};
  if (body instanceof Blob) return { body, headers: { 'content-type': 'application/octet-stream' } };
  return { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
}

async function refusalIn(response: Response): Promise<ApiError> {
  // A proxy in front of a stopped server answers with a page of its own.
  const reply: { error?: { code?: string; message?: string } } | null = await response.json().catch(() => null);
  const { code = 'server-unavailable', message = 'The server is not answering. Please try again in a moment.' } =
    reply?.error ?? {};
  return new ApiError(response.status, code, message);
}

async function request<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
  const response = await fetch(apiUrl(path), { method, ...encode(body) }).catch(() => {
    throw new ApiError(0, 'offline', 'Wordkeep cannot be reached. Check your connection and try again.');
  });
  if (!response.ok) throw await refusalIn(response);
  return response.status === 204 ? (undefined as Reply) : response.json();
}

/** Paths are relative to `/api/v1`. A body is sent as JSON, and a file as its bytes. */
export const api = {
  get: <Reply>(path: string): Promise<Reply> => request('GET', path),
  post: <Reply = void>(path: string, body: unknown = {}): Promise<Reply> => request('POST', path, body),
  put: <Reply = void>(path: string, body: unknown = {}): Promise<Reply> => request('PUT', path, body),
  patch: <Reply = void>(path: string, body: unknown): Promise<Reply> => request('PATCH', path, body),
  delete: <Reply = void>(path: string, body?: unknown): Promise<Reply> => request('DELETE', path, body),
};
