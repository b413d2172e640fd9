import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { api } from '../api/client.ts';
import { refreshSession, useUser } from '../api/session.ts';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { toast } from '../ui/toast.tsx';
import { ActionForm, KeepGuestData } from './action-form.tsx';

/** A link is used up only by a press, so that neither a preview nor a stranger's link signs anybody in unasked. */
export default function LinkScreen(): ReactNode {
  const secret = location.hash.slice(1);
  const current = useUser();
  const [, navigate] = useLocation();
  const holder = useQuery({
    queryKey: ['link', secret],
    queryFn: () => api.showLinkHolder({ secret }),
    staleTime: 'static',
  });

  async function signIn(name: string, keepGuestData: boolean): Promise<void> {
    await api.signInByLink({ secret, keepGuestData });
    navigate('/', { replace: true });
    await refreshSession();
    toast(`You are signed in as ${name}.`, { tone: 'good' });
  }

  return (
    <Page title="Sign in by link" narrow>
      <Loaded query={holder}>
        {({ user }) => (
          <div className="panel">
            <ActionForm action={`Continue as ${user.name}`} onSubmit={({ keep }) => signIn(user.name, !!keep)}>
              <p>
                This link signs this browser in as <strong>{user.name}</strong>
                {user.isOwner && ', who hosts this table and is the player of the command line'}. It works once.
              </p>
              {current?.id !== user.id && <KeepGuestData byDefault={false} />}
            </ActionForm>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
