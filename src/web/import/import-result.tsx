import type { ReactNode } from 'react';
import type { ImportReport } from '../../contract/imports.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { EmptyState } from '../ui/states.tsx';
import { summary, Warnings } from './report-parts.tsx';

export function ImportResult({ report, onImportMore }: { report: ImportReport; onImportMore: () => void }): ReactNode {
  const actions = (
    <>
      <ButtonLink variant="primary" href={`/study/${report.deckId}`}>
        Study now
      </ButtonLink>
      <ButtonLink href={`/decks/${report.deckId}`}>Open the deck</ButtonLink>
      <Button variant="quiet" onClick={onImportMore}>
        Import more
      </Button>
    </>
  );
  return (
    <>
      {/* The button that had the focus is gone, so the news takes it. */}
      <div className="panel" tabIndex={-1} ref={focus}>
        <EmptyState word="DONE" title={`${report.name} is ready`} action={actions}>
          {summary(report)}.
        </EmptyState>
      </div>
      <Warnings report={report} />
    </>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}
