import { useMutation } from '@tanstack/react-query';
import { Lightbulb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GameDetails } from '../../contract/games.ts';
import { api } from '../api/client.ts';
import { queryClient } from '../api/query-client.ts';
import { Tool } from '../draft/tools.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { practiceKey, useWaiting } from './use-practice.ts';
import { describePracticeClue } from './wording.ts';

/** Takes the place of hints, which would give the word away. */
export function ClueTool({ game }: { game: GameDetails }): ReactNode {
  const { id, view } = game;
  const waiting = useWaiting(game);
  const [openOn, setOpenOn] = useState<number>();
  const take = useMutation({
    mutationFn: (number: number) => api.takePracticeClue({ id, turn: view.turn, number }),
    onSuccess: (practice) => practice.turn === view.turn && queryClient.setQueryData(practiceKey(game), practice),
  });
  const close = (): void => setOpenOn(undefined);
  return (
    <>
      <Tool icon={Lightbulb} disabled={!waiting} onClick={() => setOpenOn(view.turn)}>
        Clue
      </Tool>
      {waiting && openOn === view.turn && (
        <Dialog title="One of your words is here" onClose={close}>
          <div aria-live="polite" className="stack">
            {waiting.clues.map((clue) => (
              <p key={clue.kind}>{describePracticeClue(clue)}</p>
            ))}
          </div>
          <p className="muted small">Found with a clue, a word counts as Hard, and comes back sooner.</p>
          {/* One button throughout, so that the focus stays on it. */}
          <Button
            variant="primary"
            data-autofocus
            busy={take.isPending}
            onClick={() => (waiting.cluesLeft > 0 ? take.mutate(waiting.clues.length + 1) : close())}
          >
            {waiting.cluesLeft === 0
              ? 'Back to the board'
              : waiting.clues.length > 0
                ? `Show clue ${waiting.clues.length + 1}`
                : 'Give me a clue'}
          </Button>
        </Dialog>
      )}
    </>
  );
}
