import type { ReactNode } from 'react';
import { Page } from '../ui/page.tsx';
import { StudyProgress } from './study-progress.tsx';

export default function ProgressScreen(): ReactNode {
  return (
    <Page title="Progress">
      <StudyProgress />
    </Page>
  );
}
