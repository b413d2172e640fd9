import { KeyRound, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { api } from '../api/client.ts';
import { refreshSession, type User } from '../api/session.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/toast.tsx';
import { ActionForm, CurrentPasswordField, NameField, NewPasswordField } from './action-form.tsx';

export function ProfileSection({ user }: { user: User }): ReactNode {
  const [changing, setChanging] = useState<'name' | 'password'>();
  const close = (): void => setChanging(undefined);

  async function save(request: Promise<unknown>, news: string): Promise<void> {
    await request;
    await refreshSession();
    close();
    toast(news, { tone: 'good' });
  }

  return (
    <section className="panel stack">
      <h2>{user.isGuest ? 'Keep your place' : 'Name and password'}</h2>
      {user.isGuest && (
        <ActionForm
          action="Create my account"
          onSubmit={({ name = '', password = '' }) => save(api.signUp({ name, password }), 'Your account is ready.')}
        >
          <p className="muted">
            Only this browser knows you so far. Take a name and a password, and all your games and cards stay yours. Or{' '}
            <Link href="/sign-in">sign in to an account you have</Link>.
          </p>
          <NameField name={user.name} />
          <NewPasswordField />
        </ActionForm>
      )}
      <div className="row">
        <Button icon={Pencil} variant={user.isGuest ? 'quiet' : 'secondary'} onClick={() => setChanging('name')}>
          {user.isGuest ? 'Only change my name' : 'Change name'}
        </Button>
        {!user.isGuest && (
          <Button icon={KeyRound} onClick={() => setChanging('password')}>
            Change password
          </Button>
        )}
      </div>
      {changing === 'name' && (
        <Dialog title="Change your name" onClose={close}>
          <ActionForm
            action="Save"
            onSubmit={({ name = '' }) => save(api.changeName({ name }), 'Your name is changed.')}
          >
            <NameField name={user.name} />
          </ActionForm>
        </Dialog>
      )}
      {changing === 'password' && (
        <Dialog title="Change your password" onClose={close}>
          <ActionForm
            action="Save"
            onSubmit={({ current = '', password = '' }) =>
              save(api.changePassword({ current, password }), 'Your password is changed.')
            }
          >
            <p className="muted">Your other devices will be signed out, and your tokens revoked.</p>
            <CurrentPasswordField label="Current password" />
            <NewPasswordField label="New password" />
          </ActionForm>
        </Dialog>
      )}
    </section>
  );
}
