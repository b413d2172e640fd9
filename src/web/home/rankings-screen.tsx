import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Rankings } from '../../contract/games.ts';
import { counted } from '../../core/text.ts';
import { api } from '../api/client.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import styles from './rankings.module.css';

function Standings({ rankings, you }: Rankings): ReactNode {
  if (rankings.length === 0) {
    return (
      <EmptyState
        word="FIRST"
        title="Nobody is ranked yet"
        action={<ButtonLink href="/games/new">Invite a friend</ButtonLink>}
      >
        The table fills as games end. Pass-and-play does not count.
      </EmptyState>
    );
  }
  return (
    <div className="panel stack">
      <table className={`table ${styles.rankings}`}>
        <thead>
          <tr>
            <th>Player</th>
            <th className="number">Won</th>
            <th className="number">Lost</th>
          </tr>
        </thead>
        <tbody>
          {rankings.map(({ name, isYou, wins, losses }, place) => (
            <tr key={place} data-you={isYou || undefined}>
              <th scope="row" className="name">
                <span className={styles.player}>
                  <span className={styles.place}>{place + 1}</span>{' '}
                  <span>
                    {name}
                    {isYou && <span className="muted"> (you)</span>}
                  </span>
                </span>
              </th>
              <td className="number">{wins}</td>
              <td className="number">{losses}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted small">
        You have {counted(you.wins, 'win')}, {counted(you.losses, 'loss', 'losses')} and {counted(you.draws, 'draw')}.
      </p>
    </div>
  );
}

export default function RankingsScreen(): ReactNode {
  const query = useQuery({ queryKey: ['rankings'], queryFn: () => api.showRankings() });
  return (
    <Page
      title="Rankings"
      lead="The unbeaten lead. The others follow by how often they win."
      back={{ href: '/', label: 'Play' }}
      narrow
    >
      <Loaded query={query}>{(rankings) => <Standings {...rankings} />}</Loaded>
    </Page>
  );
}
