import type { ReactNode } from 'react';
import { KeepingProgress } from '../keeping/keeping-progress.tsx';
import { Page } from '../ui/page.tsx';
import { StudyProgress } from './study-progress.tsx';

export default function ProgressScreen(): ReactNode {
  return (
    <Page title="Progress">
      <KeepingProgress />
      <StudyProgress />
    </Page>
  );
}
