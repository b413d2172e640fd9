import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Board, type Square, wordThrough } from '../../crossword/board.ts';
import type { GameDetails, Meaning } from '../../server/api/games/schemas.ts';
import { api } from '../api/client.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Loaded } from '../ui/states.tsx';
import { TileWord } from '../ui/tile.tsx';
import styles from './panels.module.css';

/** The words that run through a square, in upper case. */
export function wordsAt(board: Board, square: Square): string[] {
  const runs = [true, false].map((across) => wordThrough(board, square, across).word.toUpperCase());
  return runs.filter((word) => word.length > 1);
}

function WordMeaning({ game, word }: { game: GameDetails; word: string }): ReactNode {
  const meaning = useQuery({
    queryKey: ['meaning', game.id, word],
    queryFn: () => api.get<Meaning>(`/games/${game.id}/words/${encodeURIComponent(word)}`),
    staleTime: 'static',
  });
  return (
    <section className={styles.meaning}>
      <h3>
        <TileWord word={word} size="1.9rem" />
      </h3>
      <Loaded query={meaning}>
        {({ valid, definitions }) =>
          definitions.length > 0 ? (
            <ul>
              {definitions.map((definition) => (
                <li key={definition}>{definition}</li>
              ))}
            </ul>
          ) : (
            <p className="muted">
              {valid ? 'It is in the word list, but no definition comes with it.' : 'It is not in the word list.'}
            </p>
          )
        }
      </Loaded>
    </section>
  );
}

export function MeaningDialog(props: { game: GameDetails; words: readonly string[]; onClose: () => void }): ReactNode {
  const words = [...new Set(props.words)];
  return (
    <Dialog title={words.length > 1 ? 'What they mean' : 'What it means'} onClose={props.onClose}>
      {words.map((word) => (
        <WordMeaning key={word} game={props.game} word={word} />
      ))}
    </Dialog>
  );
}
