import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { counted } from '../../core/text.ts';
import { progressQuery } from '../progress/progress-query.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/states.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import styles from './study.module.css';
import type { Step } from './use-session.ts';

/** `waiting` counts the cards that a daily limit or a sibling held back, which the forecast does not place. */
function whatComes(forecast: readonly number[], waiting: number): string {
  if (waiting > 0) return `${counted(waiting, 'more card')} will come on later days.`;
  const days = forecast.findIndex((cards, day) => day > 0 && cards > 0);
  return days < 0
    ? ''
    : `Next: ${counted(forecast[days] ?? 0, 'card')} ${days === 1 ? 'tomorrow' : `in ${days} days`}.`;
}

export function Finished({ deckId, steps }: { deckId: string | undefined; steps: readonly Step[] }): ReactNode {
  const { data: progress } = useQuery({ ...progressQuery(deckId), gcTime: 0 });
  const [changingLimits, setChangingLimits] = useState(false);
  const studied = new Set(steps.filter(({ grade }) => grade).map(({ card }) => card.id)).size;
  const waiting = progress ? progress.stages.new + (progress.forecast[0] ?? 0) : 0;

  return (
    <div role="status" className={styles.finished}>
      <EmptyState
        word={studied > 0 ? 'DONE' : 'REST'}
        title={studied > 0 ? 'That is all for today' : 'Nothing is due today'}
        action={
          <>
            <ButtonLink variant="primary" href="/study">
              Your decks
            </ButtonLink>
            {deckId && <ButtonLink href={`/decks/${deckId}/round`}>Play a scored round</ButtonLink>}
          </>
        }
      >
        {studied > 0 && `You studied ${counted(studied, 'card')}. `}
        {progress && progress.streak > 1 && `That makes ${progress.streak} days in a row. `}
        {progress && whatComes(progress.forecast, waiting)}
      </EmptyState>
      {waiting > 0 && (
        <Button variant="quiet" size="small" onClick={() => setChangingLimits(true)}>
          Change the daily limits
        </Button>
      )}
      {changingLimits && <SettingsDialog onClose={() => setChangingLimits(false)} />}
    </div>
  );
}
