import { useEffect, useEffectEvent, useState } from 'react';
import { apiUrl } from './client.ts';
import { keepConnected, type LiveEvent } from './live-socket.ts';
import { fetchAgain, ME_KEY, queryClient } from './query-client.ts';

const listeners = new Set<(event: LiveEvent) => void>();

/** Calls the handler with each live event of one type, while the component is on the page. */
export function useLiveEvent<Event extends LiveEvent>(type: Event['type'], handler: (event: Event) => void): void {
  const handle = useEffectEvent(handler);
  useEffect(() => {
    const listener = (event: LiveEvent): void => {
      if (event.type === type) handle(event as Event);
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
    const disconnect = keepConnected(location.origin.replace(/^http/, 'ws') + apiUrl('/live'), {
      onEvent(event) {
        // Events are never replayed. The server says when some may have been missed, as it does on connecting.
        if (event.type === 'resync') void fetchAgain();
        for (const listener of listeners) listener(event);
      },
      onConnected(connected) {
        setLost(!connected);
        // The cause may be a sign-in that was revoked, which no retry will mend.
        if (!connected) void queryClient.invalidateQueries({ queryKey: ME_KEY }, { cancelRefetch: false });
      },
    });
    return () => {
      disconnect();
      setLost(false);
    };
  }, [userId]);
  return lost;
}
