import type { ReactNode } from 'react';
import { Page } from '../ui/page.tsx';

export default function HomeScreen(): ReactNode {
  return <Page title="Play" lead="The words you miss become flashcards." />;
}
