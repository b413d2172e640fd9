import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { GameDetails } from '../../contract/games.ts';
import type { PlacedTile } from '../../crossword/board.ts';
import { makeCoordinates } from '../../crossword/notation.ts';
import { api } from '../api/client.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Loaded } from '../ui/states.tsx';
import { TileWord } from '../ui/tile.tsx';
import styles from './dialogs.module.css';

interface HintProps {
  readonly game: GameDetails;
  readonly onChoose: (tiles: readonly PlacedTile[]) => void;
  readonly onClose: () => void;
}

export function HintDialog({ game, onChoose, onClose }: HintProps): ReactNode {
  const hints = useQuery({
    queryKey: ['hints', game.id, game.view.turn],
    queryFn: () => api.suggestPlays({ id: game.id }),
    staleTime: 'static',
  });
  return (
    <Dialog title="Hints" onClose={onClose}>
      <Loaded query={hints}>
        {({ plays }) => (
          <>
            <p className="muted">
              {plays.length > 0 ? 'Choose one to see it on the board.' : 'No word fits. Exchange some tiles, or pass.'}
            </p>
            <div className="row">
              {plays.map((play) => (
                <Button
                  key={makeCoordinates(play) + play.word}
                  className={styles.hint}
                  onClick={() => onChoose(play.tiles)}
                >
                  <TileWord word={play.word.toUpperCase()} size="1.5rem" />
                  <span>
                    <span className="muted small">{makeCoordinates(play)}</span> +{play.score}
                  </span>
                </Button>
              ))}
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
