import { once } from 'node:events';
import WebSocket from 'ws';

/** A caller of `/api/v1` that keeps its cookie, as a browser does. */
export class ApiClient {
  url: string;
  headers: Record<string, string> = {};
  user = { id: '', name: '' };

  constructor(url: string) {
    this.url = url;
  }

  /** Sends JSON, or bytes as they are, and gives the reply whatever its status. */
  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const isBytes = body instanceof Uint8Array;
    const type: Record<string, string> =
      body === undefined ? {} : { 'content-type': isBytes ? 'application/octet-stream' : 'application/json' };
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: { ...type, ...this.headers, ...headers },
      body: isBytes ? new Uint8Array(body) : JSON.stringify(body),
    });
    const cookie = response.headers.get('set-cookie')?.split(';')[0];
    if (cookie) this.headers.cookie = cookie;
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('content-type')?.includes('json');
    const text = bytes.toString();
    return { status: response.status, headers: response.headers, bytes, body: isJson ? JSON.parse(text) : text };
  }

  /** Gives the reply's body. A refusal is thrown, with its `status` and `code`. */
  async call(method: string, path: string, sent?: unknown) {
    const { status, body } = await this.send(method, path, sent);
    if (status < 400) return body;
    throw Object.assign(new Error(`${method} ${path}: ${body.error?.message}`), { status, code: body.error?.code });
  }

  get = (path: string) => this.call('GET', path);
  post = (path: string, body?: unknown) => this.call('POST', path, body);
  put = (path: string, body?: unknown) => this.call('PUT', path, body);
  patch = (path: string, body?: unknown) => this.call('PATCH', path, body);
  delete = (path: string, body?: unknown) => this.call('DELETE', path, body);

  async joinAsGuest(name?: string) {
    this.user = (await this.post('/guests', { name })).user;
    return this;
  }

  /** Opens the live connection. `events` fills with what arrives after the opening `resync`. */
  async listen() {
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/api/v1/live`, { headers: this.headers });
    const events: { type: string; [field: string]: unknown }[] = [];
    socket.once('message', () => socket.on('message', (data) => events.push(JSON.parse(String(data)))));
    await once(socket, 'message');
    return { socket, events };
  }
}
