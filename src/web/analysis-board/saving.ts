import { useMutation } from '@tanstack/react-query';
import { useLocation } from 'wouter';
import type { SavedBoard } from '../../contract/boards.ts';
import type { Sheet } from '../../crossword/sheet/sheet.ts';
import { api } from '../api/client.ts';
import { queryClient } from '../api/query-client.ts';
import { ensurePlayer } from '../api/session.ts';
import { leaveUnsaved } from '../ui/use-unsaved.ts';
import type { Work } from './work.ts';

export const BOARDS_KEY = ['boards'];

export function boardKey(id: string): string[] {
  return ['board', id];
}

export interface Saving {
  readonly isPending: boolean;
  /** A variation is always saved as a copy, so that it cannot take the place of its game. */
  readonly save: (how?: 'as-copy') => void;
}

interface SavingOptions {
  readonly work: Work;
  /** With the revision that the work began from. */
  readonly saved: SavedBoard | undefined;
  readonly onSaved: (revision: number, sent: Sheet) => void;
  /** The work has gone on to a board of its own, whose page opens. */
  readonly onCopied: () => void;
}

export function useSaving({ work, saved, onSaved, onCopied }: SavingOptions): Saving {
  const [path, navigate] = useLocation();
  const { mutate, isPending } = useMutation({
    async mutationFn({ sheet, over }: { sheet: Sheet; over: SavedBoard | undefined }) {
      if (over) return api.saveBoard({ id: over.id, revision: over.revision, sheet });
      await ensurePlayer();
      return api.createBoard({ sheet });
    },
    onSuccess(reply, { sheet, over }) {
      queryClient.setQueryData(boardKey(reply.id), { ...reply, sheet } satisfies SavedBoard);
      void queryClient.invalidateQueries({ queryKey: BOARDS_KEY });
      if (over) return onSaved(reply.revision, sheet);
      const changedSince = work.sheet === sheet ? undefined : work.sheet;
      leaveUnsaved(`board.${reply.id}`, { at: work.at, sheet: changedSince, revision: reply.revision });
      onCopied();
      // Back would otherwise lead to the board that has just been emptied.
      navigate(`/board/${reply.id}`, { replace: path === '/board' && !work.game });
    },
  });
  return { isPending, save: (how) => mutate({ sheet: work.sheet, over: how || work.game ? undefined : saved }) };
}
