export interface LiveEvent {
  readonly type: string;
}

interface Listeners {
  readonly onEvent: (event: LiveEvent) => void;
  readonly onConnected: (connected: boolean) => void;
}

/** The server pings every 25 s, so a line this quiet is dead even if the browser has not noticed. */
const SILENCE_MS = 60_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;

/** Keeps a WebSocket open until the returned function is called. */
export function keepConnected(url: string, { onEvent, onConnected }: Listeners): () => void {
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let failures = 0;

  function after(delay: number, action: () => void): void {
    window.clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  }

  function hangUp(): void {
    window.clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function retry(): void {
    hangUp();
    onConnected(false);
    // The jitter keeps a whole class from coming back in the same instant after a restart.
    after(Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2), connect);
  }

  function connect(): void {
    hangUp();
    socket = new WebSocket(url);
    after(SILENCE_MS, retry);
    socket.onclose = retry;
    socket.onopen = () => {
      failures = 0;
      onConnected(true);
    };
    socket.onmessage = (message: MessageEvent<string>) => {
      after(SILENCE_MS, retry);
      onEvent(JSON.parse(message.data));
    };
  }

  function wake(): void {
    if (!socket && document.visibilityState === 'visible') connect();
  }

  const stopped = new AbortController();
  window.addEventListener('online', connect, stopped);
  // A server on this machine still answers, which the next try finds out.
  window.addEventListener('offline', retry, stopped);
  document.addEventListener('visibilitychange', wake, stopped);
  connect();
  return () => {
    stopped.abort();
    hangUp();
  };
}
