import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { GameDetails } from '../../contract/games.ts';
import type { PlacedTile } from '../../crossword/board.ts';
import type { Play } from '../../crossword/placement.ts';
import { describeClue, describePlay } from '../../engine/analysis/cause-wording.ts';
import { playFacts } from '../../engine/analysis/causes.ts';
import { cluesTo } from '../../engine/analysis/clues.ts';
import { api } from '../api/client.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Loaded } from '../ui/states.tsx';
import { type Words, WordsSwitch } from '../words/words-switch.tsx';
import styles from './dialogs.module.css';

interface Progress {
  readonly words: Words;
  /** How many are shown. One past the last is the play itself. */
  readonly clues: number;
}

export const FIRST_CLUE: Progress = { words: 'known', clues: 1 };

interface HintProps {
  readonly game: GameDetails;
  readonly progress: Progress;
  readonly onProgress: (progress: Progress) => void;
  readonly onChoose: (tiles: readonly PlacedTile[]) => void;
  readonly onClose: () => void;
}

export function HintDialog(props: HintProps): ReactNode {
  const { game, progress, onProgress, onClose } = props;
  const { words } = progress;
  const hints = useQuery({
    queryKey: ['hints', game.id, game.view.turn, words],
    queryFn: () => api.suggestPlays({ id: game.id, words }),
    staleTime: 'static',
  });
  return (
    <Dialog title="Hint" onClose={onClose}>
      <WordsSwitch label="Hint from" words={words} onWords={(other) => onProgress({ ...FIRST_CLUE, words: other })} />
      <Loaded query={hints}>
        {({ plays: [play], words: used }) =>
          play ? (
            <>
              {used !== words && <p className="muted">No word that you know fits, so this is from all words.</p>}
              <Clues {...props} play={play} />
            </>
          ) : (
            <p className="muted">No word fits. Exchange some tiles, or pass.</p>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function Clues({ game, progress, onProgress, onChoose, play }: HintProps & { play: Play }): ReactNode {
  const { ruleset, board } = game.view;
  const clues = cluesTo(ruleset, board, { kind: 'play', ...play }).map(describeClue);
  const steps = [...clues, describePlay(play, playFacts(ruleset, board, play))];
  const left = steps.length - progress.clues;
  return (
    <>
      <ol aria-label="Clues" aria-live="polite" className={styles.clues}>
        {steps.slice(0, progress.clues).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <Button
        variant={left > 0 ? 'secondary' : 'primary'}
        onClick={() => (left > 0 ? onProgress({ ...progress, clues: progress.clues + 1 }) : onChoose(play.tiles))}
      >
        {['Put it on the board', 'Show the play'][left] ?? 'Another clue'}
      </Button>
    </>
  );
}
