import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { Reply } from '../../contract/contract.ts';
import { api } from '../api/client.ts';

export interface Uploads {
  readonly underWay: boolean;
  /** Sends a file, and calls `place` once it is stored. */
  add(file: File, place: (stored: Reply<'addMedia'>) => void): void;
  /** Leaves out the files that are under way. */
  abandon(): void;
}

/** The pictures and sounds on their way into a note. `onLeftOut` is called when one will not arrive. */
export function useUploads(deckId: string, onLeftOut: () => void): Uploads {
  const wanted = useRef(new Set<File>());
  const [underWay, setUnderWay] = useState(false);
  const { mutateAsync } = useMutation({ mutationFn: (file: File) => api.addMedia({ deckId, file }) });

  return {
    underWay,
    async add(file, place) {
      wanted.current.add(file);
      setUnderWay(true);
      // The mutation shows why it failed.
      const stored = await mutateAsync(file).catch(() => undefined);
      if (!wanted.current.delete(file)) return;
      if (stored) place(stored);
      else onLeftOut();
      setUnderWay(wanted.current.size > 0);
    },
    abandon() {
      wanted.current.clear();
      onLeftOut();
      setUnderWay(false);
    },
  };
}
