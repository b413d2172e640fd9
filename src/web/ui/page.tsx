import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { IconLink } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './page.module.css';
import { usePageTitle } from './page-title.ts';

interface Back {
  readonly href: string;
  readonly label: string;
}

interface PageProps {
  readonly title: string;
  readonly lead?: ReactNode;
  readonly actions?: ReactNode;
  readonly back?: Back;
  /** One slim column, for a form. */
  readonly narrow?: boolean;
  readonly children?: ReactNode;
}

/** An ordinary screen: its heading, the tab's title, and its parts one below another. */
export function Page({ title, lead, actions, back, narrow, children }: PageProps): ReactNode {
  usePageTitle(title);
  return (
    <div className={classNames(styles.page, narrow && styles.narrow)}>
      <div className={styles.heading}>
        <div>
          {back && (
            <Link href={back.href} className={styles.back}>
              <ArrowLeft size={16} />
              {back.label}
            </Link>
          )}
          <h1>{title}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** The top of a full screen: the way back, the heading and the tab's title, then any controls. */
export function TopBar({ title, back, children }: { title: string; back: Back; children?: ReactNode }): ReactNode {
  usePageTitle(title);
  return (
    <div className={styles.bar}>
      <IconLink icon={ArrowLeft} {...back} />
      <h1>{title}</h1>
      {children}
    </div>
  );
}
