import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { DeckView } from '../../contract/decks.ts';
import type { ProgressView } from '../../contract/study.ts';
import { counted } from '../../core/text.ts';
import { useDailyStanding, useProgress } from '../api/progress.ts';
import { useUser } from '../api/session.ts';
import { progressQuery, useDecks } from '../api/study.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Figures } from '../ui/chart.tsx';
import { Select } from '../ui/field.tsx';
import { Page } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { Habits } from '../words/habits.tsx';
import { Calendar } from './calendar.tsx';
import { Forecast } from './forecast.tsx';
import { KeepingProgress } from './keeping-progress.tsx';
import styles from './progress.module.css';
import { Records } from './records.tsx';
import { Retention, retentionOver } from './retention.tsx';

export default function ProgressScreen(): ReactNode {
  const progress = useProgress();
  const decks = useDecks();
  const standing = useDailyStanding().data;
  if (!useUser()) return <Page title="Progress">{FIRST_STEPS}</Page>;
  return (
    <Page title="Progress">
      <Loaded query={progress}>
        {({ streak, activeToday, records }) => (
          <Loaded query={decks}>
            {(own) => (
              <>
                {streak > 0 && (
                  <Figures
                    figures={[
                      {
                        label: activeToday ? 'Streak' : 'Streak: play or study to keep it',
                        value: counted(streak, 'day'),
                      },
                      ...(standing?.streak ? [{ label: 'Daily puzzles in a row', value: standing.streak }] : []),
                    ]}
                  />
                )}
                <Records {...records} />
                <KeepingProgress />
                <Habits />
                {own.length > 0 ? <DeckProgress decks={own} /> : !records.bestPlay && FIRST_STEPS}
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}

const FIRST_STEPS = (
  <EmptyState
    word="GROW"
    title="Start with a game"
    action={
      <>
        <ButtonLink variant="primary" href="/">
          Play a game
        </ButtonLink>
        <ButtonLink href="/daily">Try today’s puzzle</ButtonLink>
      </>
    }
  >
    Once you have finished one, this page shows your best scores, the words that you keep and what they earn you.
  </EmptyState>
);

const STAGES = [
  ['mature', 'with an interval of 3 weeks or more'],
  ['young', 'with a shorter interval'],
  ['learning', 'in learning'],
  ['new', 'new'],
  ['suspended', 'suspended'],
] as const;

function DeckProgress({ decks }: { decks: readonly DeckView[] }): ReactNode {
  const [deckId, setDeckId] = useState('');
  const query = useQuery({ ...progressQuery(deckId || undefined), placeholderData: keepPreviousData });
  const options = [['', 'All decks'] as const, ...decks.map(({ id, name }) => [id, name] as const)];
  return (
    <div className="stack">
      <h2>Study</h2>
      {decks.length > 1 && (
        <div className={styles.picker}>
          <Select label="Deck" hideLabel value={deckId} options={options} onChange={setDeckId} />
        </div>
      )}
      <Loaded query={query}>
        {(progress) => (
          <>
            {progress.days.length > 0 ? <Charts {...progress} /> : <NoReviews deckId={deckId} />}
            <Stages {...progress} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function NoReviews({ deckId }: { deckId: string }): ReactNode {
  return (
    <div className="panel row spread">
      <p>Study a few cards, and your reviews are charted here.</p>
      <ButtonLink href={deckId ? `/study/${deckId}` : '/study'}>Study now</ButtonLink>
    </div>
  );
}

/** A chart is left out until it has something to show. */
function Charts(progress: ProgressView): ReactNode {
  return (
    <>
      <Headlines {...progress} />
      <Calendar {...progress} />
      <div className={styles.pair}>
        {progress.forecast.some((cards) => cards > 0) && <Forecast {...progress} />}
        {progress.days.some(({ tested }) => tested > 0) && <Retention {...progress} />}
      </div>
    </>
  );
}

function Headlines({ today, days, stages }: ProgressView): ReactNode {
  const retention = retentionOver(days, today, 30);
  return (
    <Figures
      figures={[
        { label: 'Reviews today', value: `${days.find(({ date }) => date === today)?.reviews ?? 0}` },
        ...(retention ? [{ label: 'Recalled, past 30 days', value: `${retention.percent}%` }] : []),
        { label: 'Cards learned', value: (stages.young + stages.mature).toLocaleString('en-US') },
      ]}
    />
  );
}

function Stages({ stages }: ProgressView): ReactNode {
  const present = STAGES.filter(([stage]) => stages[stage] > 0);
  if (present.length === 0) return null;
  return (
    <section aria-label="Your cards" className={`panel stack ${styles.stages}`}>
      <h2>Your cards</h2>
      <div aria-hidden>
        {present.map(([stage]) => (
          <i key={stage} data-stage={stage} style={{ flexGrow: stages[stage] }} />
        ))}
      </div>
      <ul className="plain-list row small">
        {present.map(([stage, words]) => (
          <li key={stage}>
            <i data-stage={stage} /> <b>{stages[stage].toLocaleString('en-US')}</b> {words}
          </li>
        ))}
      </ul>
    </section>
  );
}
