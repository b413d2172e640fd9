import { useMutation } from '@tanstack/react-query';
import { SendHorizontal } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import type { ChatMessage, GameDetails } from '../../contract/games.ts';
import { api } from '../api/client.ts';
import { fetchAgain } from '../api/query-client.ts';
import { IconButton } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { useUnsaved } from '../ui/use-unsaved.ts';
import styles from './panels.module.css';
import { ScrollList } from './scroll-list.tsx';
import { chatKey } from './use-chat.ts';
import { nameOf } from './wording.ts';

export function ChatPanel({ game, messages }: { game: GameDetails; messages: readonly ChatMessage[] }): ReactNode {
  const [text = '', setText] = useUnsaved<string>(`chat.${game.id}`);
  const say = useMutation({
    mutationFn: (said: string) => api.post(`/games/${game.id}/chat`, { text: said }),
    onSuccess(_reply, said) {
      setText((now) => (now === said ? '' : now));
      void fetchAgain(chatKey(game.id));
    },
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (text.trim() && !say.isPending) say.mutate(text);
  }

  return (
    <>
      {messages.length === 0 && <p className={styles.nothing}>Nobody has said anything yet.</p>}
      <ScrollList label="Messages" count={messages.at(-1)?.number ?? 0} live>
        {messages.map(({ number, seat, text: said }) => (
          <li key={number} className={styles.message} data-own={game.seats[seat]?.isYours || undefined}>
            <small>{nameOf(game, seat)}</small> <span dir="auto">{said}</span>
          </li>
        ))}
      </ScrollList>
      <form className={styles.say} onSubmit={submit}>
        <TextField
          label="Message"
          hideLabel
          placeholder="Say something"
          value={text}
          maxLength={500}
          autoComplete="off"
          enterKeyHint="send"
          onChange={(event) => setText(event.target.value)}
        />
        <IconButton type="submit" variant="secondary" icon={SendHorizontal} label="Send" busy={say.isPending} />
      </form>
    </>
  );
}
