import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { DeckView } from '../../contract/decks.ts';
import type { ProgressView } from '../../contract/study.ts';
import { counted } from '../../core/text.ts';
import { progressQuery, useDecks } from '../api/study.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Figures } from '../ui/chart.tsx';
import { Select } from '../ui/field.tsx';
import { Page } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { Calendar } from './calendar.tsx';
import { Forecast } from './forecast.tsx';
import { KeepingProgress } from './keeping-progress.tsx';
import styles from './progress.module.css';
import { Retention, retentionOver } from './retention.tsx';

export default function ProgressScreen(): ReactNode {
  return (
    <Page title="Progress">
      <KeepingProgress />
      <StudyProgress />
    </Page>
  );
}

const STAGES = [
  ['mature', 'with an interval of 3 weeks or more'],
  ['young', 'with a shorter interval'],
  ['learning', 'in learning'],
  ['new', 'new'],
  ['suspended', 'suspended'],
] as const;

function StudyProgress(): ReactNode {
  const start = (
    <ButtonLink variant="primary" href="/study">
      Find something to study
    </ButtonLink>
  );
  return (
    <Loaded query={useDecks()}>
      {(decks) =>
        decks.length > 0 ? (
          <DeckProgress decks={decks} />
        ) : (
          <EmptyState word="GROW" title="Nothing to chart yet" action={start}>
            Once you study, this page shows your reviews, how much you remember and what is coming.
          </EmptyState>
        )
      }
    </Loaded>
  );
}

function DeckProgress({ decks }: { decks: readonly DeckView[] }): ReactNode {
  const [deckId, setDeckId] = useState('');
  const query = useQuery({ ...progressQuery(deckId || undefined), placeholderData: keepPreviousData });
  const options = [['', 'All decks'] as const, ...decks.map(({ id, name }) => [id, name] as const)];
  return (
    <div className="stack">
      {decks.length > 1 && (
        <div className={styles.picker}>
          <Select label="Deck" hideLabel value={deckId} options={options} onChange={setDeckId} />
        </div>
      )}
      <Loaded query={query}>
        {(progress) => (
          <>
            <Headlines {...progress} />
            <Calendar {...progress} />
            <div className={styles.pair}>
              <Forecast {...progress} />
              <Retention {...progress} />
            </div>
            <Stages {...progress} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Headlines({ today, days, streak, stages }: ProgressView): ReactNode {
  const retention = retentionOver(days, today, 30);
  return (
    <Figures
      figures={[
        { label: 'Reviews today', value: `${days.find(({ date }) => date === today)?.reviews ?? 0}` },
        { label: 'Streak', value: counted(streak, 'day') },
        { label: 'Recalled, past 30 days', value: retention ? `${retention.percent}%` : '–' },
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
