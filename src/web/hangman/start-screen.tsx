import { useQuery } from '@tanstack/react-query';
import { ChevronRight, Play, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { Reply } from '../../contract/contract.ts';
import { FATAL_MISS } from '../../hangman/hangman.ts';
import { api } from '../api/client.ts';
import { useUser } from '../api/session.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/field.tsx';
import { Page } from '../ui/page.tsx';
import { ChallengeDialog } from './challenge-dialog.tsx';
import { DeckPanel } from './deck-panel.tsx';
import { Drawing } from './drawing.tsx';
import { useDifficulty, usePicture } from './preferences.ts';
import { useStartGame } from './requests.ts';
import styles from './start-screen.module.css';

const DIFFICULTY_OPTIONS = [
  { value: 'easy', label: 'Easy' },
  { value: 'medium', label: 'Medium' },
  { value: 'hard', label: 'Hard' },
] as const;

const PICTURE_OPTIONS = [
  { value: 'snowman', label: 'Snowman' },
  { value: 'gallows', label: 'Gallows' },
] as const;

export default function StartScreen(): ReactNode {
  const [search] = useSearchParams();
  const deckId = search.get('deck');
  const [isChallenging, setChallenging] = useState(search.has('challenge'));
  const enabled = useUser() !== null;
  const overview = useQuery({ queryKey: ['hangman', 'overview'], queryFn: () => api.hangmanOverview(), enabled }).data;
  const links = useQuery({ queryKey: ['hangman', 'links'], queryFn: () => api.listHangmanLinks(), enabled }).data;

  return (
    <Page title="Hangman" lead="Find the word before the picture is finished.">
      {deckId && <DeckPanel deckId={deckId} />}
      <WordPanel overview={overview} isMain={!deckId} />
      <div className={styles.panels}>
        <section className="panel stack">
          <h2>Challenge a friend</h2>
          <p className="muted">Pick your own word or phrase, and send it as a link. They need no account.</p>
          <div className="row">
            <Button icon={Send} onClick={() => setChallenging(true)}>
              Write a challenge
            </Button>
          </div>
        </section>
        {!deckId && <DeckPanel deckId={null} />}
        <Shortcuts
          title="Unfinished games"
          rows={overview?.running.map(({ id, title, shown }) => ({
            href: `/hangman/games/${id}`,
            title,
            note: `${shown.filter((character) => character === null).length} to find`,
          }))}
        />
        <Shortcuts
          title="Your links"
          rows={links?.links.map(({ id, title, kind }) => ({
            href: `/hangman/links/${id}`,
            title,
            note: kind === 'challenge' ? 'Challenge' : 'Deck',
          }))}
        />
      </div>
      {isChallenging && <ChallengeDialog onClose={() => setChallenging(false)} />}
    </Page>
  );
}

function WordPanel({
  overview,
  isMain,
}: {
  overview: Reply<'hangmanOverview'> | undefined;
  isMain: boolean;
}): ReactNode {
  const [difficulty, setDifficulty] = useDifficulty();
  const [picture, setPicture] = usePicture();
  const start = useStartGame();
  const record = overview?.record;
  const isRunning = overview?.running.some(({ source }) => source === difficulty);
  return (
    <section aria-label="Guess a word" className={`panel ${styles.hero}`}>
      <div aria-hidden className={styles.preview}>
        <Drawing picture={picture} misses={FATAL_MISS} />
      </div>
      <div className="stack">
        <Choice label="Difficulty" value={difficulty} options={DIFFICULTY_OPTIONS} onChange={setDifficulty} />
        <Choice label="Picture" value={picture} options={PICTURE_OPTIONS} onChange={setPicture} />
        <Button
          variant={isMain ? 'primary' : 'secondary'}
          size="large"
          icon={Play}
          busy={start.isPending}
          onClick={() => start.mutate({ difficulty })}
        >
          {isRunning ? 'Continue your word' : 'Play a word'}
        </Button>
        {record && record.played > 0 && (
          <dl className={styles.record}>
            <Figure label="In a row" value={record.streak} />
            <Figure label="Best streak" value={record.bestStreak} />
            <Figure label="Won" value={`${record.won} of ${record.played}`} />
          </dl>
        )}
      </div>
    </section>
  );
}

function Figure({ label, value }: { label: string; value: string | number }): ReactNode {
  return (
    <div>
      <dt className="muted small">{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Shortcuts(props: { title: string; rows?: { href: string; title: string; note: string }[] }): ReactNode {
  if (!props.rows?.length) return null;
  return (
    <section className="panel stack">
      <h2>{props.title}</h2>
      <ul className={`plain-list ${styles.shortcuts}`}>
        {props.rows.map(({ href, title, note }) => (
          <li key={href}>
            <Link href={href}>
              <strong>{title}</strong>
              <span className="muted small">{note}</span>
              <ChevronRight size="1.1em" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
