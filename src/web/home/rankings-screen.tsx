import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { counted } from '../../core/text.ts';
import type { Rankings } from '../../server/api/games/schemas.ts';
import { api } from '../api/client.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { Badge, EmptyState, Loaded } from '../ui/states.tsx';

function Standings({ rankings, you }: Rankings): ReactNode {
  if (rankings.length === 0) {
    return (
      <EmptyState
        word="FIRST"
        title="Nobody is ranked yet"
        action={<ButtonLink href="/games/new">Invite a friend</ButtonLink>}
      >
        The table fills as ranked games end.
      </EmptyState>
    );
  }
  return (
    <div className="panel stack">
      <table className="table">
        <thead>
          <tr>
            <th>Player</th>
            <th className="number">Won</th>
            <th className="number">Lost</th>
          </tr>
        </thead>
        <tbody>
          {rankings.map(({ name, isYou, wins, losses }, place) => (
            <tr key={place}>
              <th scope="row" style={{ overflowWrap: 'anywhere' }}>
                <span className="muted">{place + 1}.</span> {name} {isYou && <Badge tone="accent">You</Badge>}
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
  const query = useQuery({ queryKey: ['rankings'], queryFn: () => api.get<Rankings>('/rankings') });
  return (
    <Page title="Rankings" lead="By wins for each loss." back={{ href: '/', label: 'Play' }} narrow>
      <Loaded query={query}>{(rankings) => <Standings {...rankings} />}</Loaded>
    </Page>
  );
}
