import { PartyPopper, RotateCcw, Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GameDetails } from '../../contract/games.ts';
import { counted } from '../../core/text.ts';
import { givesAway, usualWords } from '../analysis/judging.ts';
import { api } from '../api/client.ts';
import { useGameRequest } from '../api/games.ts';
import { useAnalysis } from '../api/keeping.ts';
import { PractiseButton } from '../play/practise-button.tsx';
import { describeState, nameOf, signed } from '../play/wording.ts';
import { PracticeResult } from '../practice/practice-news.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import { TileWord } from '../ui/tile.tsx';
import styles from './outcome.module.css';

const ENDINGS = {
  'played-out': 'The last tile was played.',
  scoreless: 'Nobody played on.',
  resignation: 'By resignation.',
};

/** The end of a game: who won, what was left on each rack and what it cost, and what to do next. */
export function Outcome({ game }: { game: GameDetails }): ReactNode {
  const { view } = game;
  const rematch = useGameRequest(() => api.startRematch({ id: game.id }));
  const analysable = view.status === 'over' && game.rules === 'standard';
  const celebrates = game.seats.some(({ isYours, outcome }) => isYours && outcome === 'won');
  const [knownRematch] = useState(game.rematchId);
  const isInvited = game.rematchId !== knownRematch && rematch.isIdle;
  return (
    <section aria-label="Result" className={styles.outcome}>
      <div className={styles.heading}>
        <h2>
          {celebrates && <PartyPopper size="1em" className={styles.cheer} />}
          {describeState(game)}
        </h2>
        <p role="status" className="muted small">
          {isInvited ? <strong>A rematch is waiting for you.</strong> : view.ending && ENDINGS[view.ending]}
        </p>
      </div>
      {view.status === 'over' && (
        <ul aria-label="Tiles left" className={styles.racks}>
          {view.players.map(({ rack, adjustment, resigned }, seat) => (
            <li key={seat}>
              <span className={styles.name}>{nameOf(game, seat)}</span>
              {rack ? (
                <TileWord word={rack} label={[...rack].join(' ')} size="1.25rem" />
              ) : (
                <span className="muted">{resigned ? 'resigned' : 'no tiles left'}</span>
              )}
              <strong>{adjustment !== 0 && signed(adjustment)}</strong>
            </li>
          ))}
        </ul>
      )}
      {game.practice && <PracticeResult game={game} />}
      {analysable && <GameKeptWords gameId={game.id} />}
      <div className={styles.next}>
        {analysable && (
          <ButtonLink variant={isInvited ? 'secondary' : 'primary'} icon={Sparkles} href={`/reviews/${game.id}`}>
            Analysis
          </ButtonLink>
        )}
        {game.practice ? (
          <PractiseButton level={game.seats.find(({ level }) => level)?.level ?? undefined}>
            Practise again
          </PractiseButton>
        ) : (
          <Button
            variant={analysable && !isInvited ? 'secondary' : 'primary'}
            icon={RotateCcw}
            busy={rematch.isPending}
            onClick={() => rematch.mutate()}
          >
            {game.rematchId ? 'Go to rematch' : 'Rematch'}
          </Button>
        )}
      </div>
    </section>
  );
}

/** One line on what a finished game left the player with. It names no word that answers a puzzle of the analysis. */
function GameKeptWords({ gameId }: { gameId: string }): ReactNode {
  const details = useAnalysis(gameId).data;
  if (!details?.kept.length) return null;
  const named = details.kept.filter((word) => !givesAway({ details, words: usualWords(details) }, word));
  const hidden = details.kept.length - named.length;
  return (
    <p className="small">
      Kept for you to learn: <strong>{named.map(({ word }) => word).join(', ')}</strong>
      {hidden > 0 && `${named.length > 0 ? ' and ' : ''}${counted(hidden, 'word')} to find in the analysis`}
    </p>
  );
}
