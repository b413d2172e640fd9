import { useMutation } from '@tanstack/react-query';
import { BookmarkCheck, BookmarkPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reply } from '../../contract/contract.ts';
import { api } from '../api/client.ts';
import { Button } from '../ui/button.tsx';
import { keptWordsChanged } from './kept-queries.ts';

/** `from` is the id of the game or review that shows the word. */
export function KeepButton({ word, from }: { word: string; from: string }): ReactNode {
  const keep = useMutation({
    mutationFn: () => api.post<Reply<'keepTappedWord'>>('/kept-words', { word, from }),
    onSuccess: () => void keptWordsChanged(),
  });
  return (
    <Button
      size="small"
      icon={keep.data ? BookmarkCheck : BookmarkPlus}
      variant={keep.data ? 'quiet' : 'secondary'}
      aria-live="polite"
      busy={keep.isPending}
      onClick={() => keep.data || keep.mutate()}
    >
      {keep.data ? 'Kept' : 'Keep'}
      <span className="visually-hidden"> {word}</span>
    </Button>
  );
}
