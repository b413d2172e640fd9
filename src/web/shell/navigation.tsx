import { ChartColumn, CircleUserRound, Grid2x2, Layers, type LucideIcon, WholeWord } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useUser } from '../api/session.ts';
import { Tile } from '../ui/tile.tsx';
import type { Section } from './routes.ts';
import styles from './shell.module.css';

interface Item {
  readonly section: Section;
  readonly href: string;
  readonly label: string;
  readonly icon: LucideIcon;
}

const SECTIONS: readonly Item[] = [
  { section: 'play', href: '/', label: 'Play', icon: Grid2x2 },
  { section: 'study', href: '/study', label: 'Study', icon: Layers },
  { section: 'hangman', href: '/hangman', label: 'Hangman', icon: WholeWord },
  { section: 'progress', href: '/progress', label: 'Progress', icon: ChartColumn },
];

export function Navigation({ current }: { current: Section | undefined }): ReactNode {
  const account: Item = useUser()
    ? { section: 'account', href: '/account', label: 'Account', icon: CircleUserRound }
    : { section: 'account', href: '/sign-in', label: 'Sign in', icon: CircleUserRound };
  return (
    <header className={styles.header}>
      <a href="#main" className={styles.skip}>
        Skip to the content
      </a>
      <Link href="/" className={styles.brand}>
        <span aria-hidden>
          <Tile letter="W" size="2rem" />
        </span>
        Wordkeep
      </Link>
      <nav aria-label="Main" className={styles.nav}>
        {[...SECTIONS, account].map(({ section, href, label, icon: Icon }) => (
          <Link key={section} href={href} aria-current={section === current ? 'page' : undefined}>
            <Icon size={20} />
            {label}
          </Link>
        ))}
      </nav>
    </header>
  );
}
