import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Chat, ChatMessage, GameChat, GameDetails } from '../../contract/games.ts';
import { api } from '../api/client.ts';
import { useLiveEvent } from '../api/live.ts';
import { fetchAgain } from '../api/query-client.ts';
import { deviceMemory } from '../ui/memory.ts';
import { toast } from '../ui/toast.tsx';

interface ChatState {
  /** There is someone on another device to talk to. */
  readonly available: boolean;
  readonly messages: readonly ChatMessage[];
  readonly unread: number;
}

export function chatKey(gameId: string): string[] {
  return ['chat', gameId];
}

export function useChat({ id, seats }: GameDetails, isOpen: boolean): ChatState {
  const available = seats.some(({ kind, isYours }) => kind === 'person' && !isYours);
  const { data } = useQuery({
    queryKey: chatKey(id),
    queryFn: () => api.get<Chat>(`/games/${id}/chat`),
    enabled: available,
  });
  useLiveEvent<GameChat>('game-chat', ({ gameId, message }) => {
    if (gameId !== id) return;
    void fetchAgain(chatKey(id));
    const sender = seats[message.seat];
    const excerpt = message.text.length > 90 ? `${[...message.text].slice(0, 80).join('')}…` : message.text;
    if (!isOpen && sender && !sender.isYours) toast(`${sender.name}: ${excerpt}`);
  });

  const messages = data?.messages ?? [];
  const newest = messages.at(-1)?.number ?? 0;
  const [seen, setSeen] = useState(() => Number(deviceMemory.get(`chat.${id}`)));
  if (isOpen && seen < newest) setSeen(newest);
  useEffect(() => {
    if (seen > 0) deviceMemory.set(`chat.${id}`, `${seen}`);
  }, [id, seen]);
  // Whoever has answered a message has read it.
  const read = Math.max(seen, messages.findLast(({ seat }) => seats[seat]?.isYours)?.number ?? 0);
  return { available, messages, unread: Math.max(0, newest - read) };
}
