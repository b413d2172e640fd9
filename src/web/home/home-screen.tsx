import { useIsMutating } from '@tanstack/react-query';
import { FileSearch, Grid3x3, History, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { GameList, GameSummary } from '../../contract/games.ts';
import { useGameList } from '../api/games.ts';
import { keptWordsChanged, useLatestKept } from '../api/keeping.ts';
import { useLiveEvent } from '../api/live.ts';
import { useUser } from '../api/session.ts';
import { useDecks } from '../api/study.ts';
import { PractiseButton } from '../play/practise-button.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded, Loading } from '../ui/states.tsx';
import { TileWord } from '../ui/tile.tsx';
import { Definition } from '../words/definition.tsx';
import { CardsDue, DailyPuzzleCard, GameCards } from './game-cards.tsx';
import styles from './home.module.css';
import { StartPlaying } from './start-playing.tsx';
import { Welcome } from './welcome.tsx';

const RECENT_GAMES = 3;

function Games({ title, games }: { title: string; games: readonly GameSummary[] }): ReactNode {
  if (games.length === 0) return null;
  return (
    <section aria-label={title} className={styles.section}>
      <h2>{title}</h2>
      <GameCards games={games} />
    </section>
  );
}

function Overview({ name, list: { current, finished } }: { name: string; list: GameList }): ReactNode {
  const decks = useDecks().data;
  return (
    <Page title={`Hello, ${name}`}>
      <div className={styles.overview}>
        <div className={styles.first}>
          <Games title="Your turn" games={current.filter((game) => game.yourTurn)} />
          {decks && (
            <section aria-label="Study" className={styles.section}>
              <h2>Study</h2>
              <CardsDue decks={decks} />
            </section>
          )}
          <DailyPuzzleCard />
        </div>
        <div className={styles.aside}>
          <section aria-label="New game" className={styles.section}>
            <h2>New game</h2>
            <StartPlaying />
          </section>
          <JustKept />
        </div>
        <div className={styles.rest}>
          <Games title="Waiting for others" games={current.filter((game) => !game.yourTurn)} />
          <Games title="Finished" games={finished.slice(0, RECENT_GAMES)} />
          <div className="row">
            <ButtonLink variant="quiet" icon={History} href="/games">
              Past games
            </ButtonLink>
            <ButtonLink variant="quiet" icon={Trophy} href="/rankings">
              Rankings
            </ButtonLink>
            <ButtonLink variant="quiet" icon={FileSearch} href="/reviews">
              Analyse a game file
            </ButtonLink>
            <ButtonLink variant="quiet" icon={Grid3x3} href="/board">
              Analysis board
            </ButtonLink>
          </div>
        </div>
      </div>
    </Page>
  );
}

export default function HomeScreen(): ReactNode {
  const user = useUser();
  const games = useGameList();
  const decks = useDecks();
  // A visitor's first press makes a guest and then a game, and the page holds still in between.
  const isStarting = useIsMutating() > 0;
  const hasAnything = Boolean(games.data?.current.length || games.data?.finished.length || decks.data?.length);
  const isKnown = games.data !== undefined && !decks.isLoading;
  if (!user || (!hasAnything && (isKnown || isStarting))) return <Welcome />;
  if (!hasAnything && !games.isError) return <Loading />;
  return <Loaded query={games}>{(list) => <Overview name={user.name} list={list} />}</Loaded>;
}

const SHOWN = 5;

function JustKept(): ReactNode {
  const { data } = useLatestKept();
  useLiveEvent('words-kept', keptWordsChanged);
  // Showing a refused word here, with nothing to mark it, would teach it.
  const words = data?.words.filter(({ source }) => source !== 'refused' && source !== 'mixed-in').slice(0, SHOWN);
  if (!words?.length) return null;
  return (
    <section aria-label="Just kept" className={styles.justKept}>
      <div className="row spread">
        <h2>Just kept</h2>
        <Link href="/kept-words">All kept words</Link>
      </div>
      <ul className="panel plain-list">
        {words.map(({ id, word, meaning }) => (
          <li key={id}>
            <TileWord word={word} size={`min(1.55rem, ${70 / word.length}vw)`} />
            <span className="muted small">{meaning && <Definition text={meaning} />}</span>
          </li>
        ))}
      </ul>
      <PractiseButton />
    </section>
  );
}
