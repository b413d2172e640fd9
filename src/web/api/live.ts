import ReconnectingWebSocket from 'partysocket/ws';
import { useEffect, useEffectEvent, useState } from 'react';
import type { LiveEvent } from '../../contract/live-events.ts';
import { apiUrl } from './client.ts';
import { fetchAgain, ME_KEY, queryClient } from './query-client.ts';

type EventOf<Type> = Extract<LiveEvent, { type: Type }>;

/** The server pings every 25 s, so a line this quiet is dead even if the browser has not noticed. */
const SILENCE_MS = 60_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;

const listeners = new Set<(event: LiveEvent) => void>();

/** Calls the handler with each live event of one type, while the component is on the page. */
export function useLiveEvent<Type extends LiveEvent['type']>(
  type: Type,
  handler: (event: EventOf<Type>) => void,
): void {
  const handle = useEffectEvent(handler);
  useEffect(() => {
    const listener = (event: LiveEvent): void => {
      if (event.type === type) handle(event as EventOf<Type>);
    };
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [type]);
}

/** Holds the user's live connection open. Returns whether it has been lost. */
export function useLiveConnection(userId: string | undefined): boolean {
  const [lost, setLost] = useState(false);
  useEffect(() => {
    if (!userId) return;
    const disconnect = keepConnected((connected) => {
      setLost(!connected);
      // The cause may be a sign-in that was revoked, which no retry will fix.
      if (!connected) void queryClient.invalidateQueries({ queryKey: ME_KEY }, { cancelRefetch: false });
    });
    return () => {
      disconnect();
      setLost(false);
    };
  }, [userId]);
  return lost;
}

function receive(event: LiveEvent): void {
  // Events are never replayed.
  if (event.type === 'resync') void fetchAgain();
  for (const listener of listeners) listener(event);
}

/** Keeps the WebSocket open until the returned function is called. */
function keepConnected(onConnected: (connected: boolean) => void): () => void {
  let socket: ReconnectingWebSocket;
  let silence: number | undefined;

  function connect(): void {
    // The jitter keeps a whole class from coming back in the same instant after a restart.
    const jitter = 0.5 + Math.random() / 2;
    socket = new ReconnectingWebSocket(location.origin.replace(/^http/, 'ws') + apiUrl('/live'), null, {
      minReconnectionDelay: FIRST_RETRY_MS * jitter,
      maxReconnectionDelay: LONGEST_RETRY_MS * jitter,
      reconnectionDelayGrowFactor: 2,
      connectionTimeout: SILENCE_MS,
    });
    socket.onopen = () => {
      restartSilenceTimer();
      onConnected(true);
    };
    socket.onmessage = (message: MessageEvent<string>) => {
      restartSilenceTimer();
      receive(JSON.parse(message.data));
    };
    socket.onclose = () => {
      window.clearTimeout(silence);
      onConnected(false);
    };
  }

  function restartSilenceTimer(): void {
    window.clearTimeout(silence);
    silence = window.setTimeout(() => socket.reconnect(), SILENCE_MS);
  }

  function hangUp(): void {
    window.clearTimeout(silence);
    socket.onclose = null;
    socket.close();
  }

  /** `reconnect` would sit out a wait that has begun. */
  function connectNow(): void {
    hangUp();
    connect();
  }

  function wake(): void {
    if (socket.readyState === socket.CLOSED && document.visibilityState === 'visible') connectNow();
  }

  const stopped = new AbortController();
  window.addEventListener('online', connectNow, stopped);
  // A server on this machine still answers, which the next try finds out.
  window.addEventListener('offline', () => socket.reconnect(), stopped);
  document.addEventListener('visibilitychange', wake, stopped);
  connect();
  return () => {
    stopped.abort();
    hangUp();
  };
}
