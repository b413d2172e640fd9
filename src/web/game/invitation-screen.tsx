import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, Redirect, useParams } from 'wouter';
import type { Invitation } from '../../contract/games.ts';
import { api } from '../api/client.ts';
import { useGameRequest } from '../api/games.ts';
import { ensurePlayer, signInPath, useUser } from '../api/session.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Form } from '../ui/field.tsx';
import { Page } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { YourName } from '../ui/your-name.tsx';
import { SeatList } from './seat-list.tsx';

function Acceptance({ secret, invitation }: { secret: string; invitation: Invitation }): ReactNode {
  const user = useUser();
  const [name, setName] = useState('');
  const accept = useGameRequest(
    async () => {
      await ensurePlayer(name);
      return api.acceptInvitation({ secret });
    },
    { replace: true },
  );

  if (invitation.gameId) return <Redirect to={`/games/${invitation.gameId}`} replace />;
  if (invitation.status !== 'new') {
    const cancelled = invitation.status === 'cancelled';
    return (
      <EmptyState
        word={cancelled ? 'OFF' : 'FULL'}
        title={cancelled ? 'This game was cancelled' : 'Every seat is taken'}
        action={<ButtonLink href="/games/new">Start your own game</ButtonLink>}
      >
        Ask {invitation.host} for a new invitation.
      </EmptyState>
    );
  }
  return (
    <Form className="panel stack" onSubmit={() => !accept.isPending && accept.mutate()}>
      <p>
        <strong>{invitation.host}</strong> invites you to a crossword game, with the {invitation.rules} rules.
      </p>
      <SeatList seats={invitation.seats} />
      <YourName value={name} onChange={setName} />
      <Button type="submit" variant="primary" size="large" busy={accept.isPending}>
        {user && !user.isGuest ? `Join as ${user.name}` : 'Join the game'}
      </Button>
      {!user && (
        <p className="muted small">
          You need no account. If you have one, <Link href={signInPath()}>sign in</Link> first.
        </p>
      )}
    </Form>
  );
}

export default function InvitationScreen(): ReactNode {
  const { secret } = useParams<{ secret: string }>();
  const query = useQuery({ queryKey: ['invitation', secret], queryFn: () => api.showInvitation({ secret }) });
  return (
    <Page title="You are invited" narrow>
      <Loaded query={query}>{(invitation) => <Acceptance secret={secret} invitation={invitation} />}</Loaded>
    </Page>
  );
}
