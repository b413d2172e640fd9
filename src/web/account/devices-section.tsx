import { useMutation, useQuery } from '@tanstack/react-query';
import { Code, Smartphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Reply } from '../../contract/contract.ts';
import { api, apiUrl } from '../api/client.ts';
import { Button } from '../ui/button.tsx';
import { CopyLink } from '../ui/copy-link.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { Badge, Loaded } from '../ui/states.tsx';
import { ActionForm } from './action-form.tsx';

type Credential = Reply<'listCredentials'>['credentials'][number];

export function DevicesSection(): ReactNode {
  const [makingToken, setMakingToken] = useState(false);
  const list = useQuery({ queryKey: ['credentials'], queryFn: () => api.listCredentials() });
  const onSuccess = (): void => void list.refetch();
  const link = useMutation({ mutationFn: () => api.makeSignInLink(), onSuccess });
  const revoke = useMutation({ mutationFn: (id: string) => api.revokeCredential({ id }), onSuccess });

  return (
    <section className="panel stack">
      <h2>Devices and programs</h2>
      <Loaded query={list}>
        {({ credentials }) => (
          <ul className="plain-list stack">
            {credentials.map((credential) => (
              <CredentialRow
                key={credential.id}
                credential={credential}
                onRevoke={() => revoke.mutate(credential.id)}
              />
            ))}
          </ul>
        )}
      </Loaded>
      <div className="row">
        <Button icon={Smartphone} busy={link.isPending} onClick={() => link.mutate()}>
          Add a device
        </Button>
        <Button icon={Code} variant="quiet" onClick={() => setMakingToken(true)}>
          Make a token
        </Button>
      </div>
      {link.data && (
        <Dialog title="Add a device" onClose={link.reset}>
          <p>Open this on your other device. It works once, within a day. Keep it private: whoever opens it is you.</p>
          <CopyLink label="Your private link" href={`/link#${link.data.secret}`} />
        </Dialog>
      )}
      {makingToken && <TokenDialog onMade={onSuccess} onClose={() => setMakingToken(false)} />}
    </section>
  );
}

function CredentialRow({ credential, onRevoke }: { credential: Credential; onRevoke: () => void }): ReactNode {
  const { kind, label, lastUsedAt, isCurrent } = credential;
  const day = new Date(lastUsedAt).toLocaleDateString(undefined, { dateStyle: 'medium' });
  const note = { session: 'Last used', token: 'Token, last used', link: 'Unused, made', reset: 'Unused, made' }[kind];
  return (
    <li className="row spread">
      <div>
        <strong>{label}</strong>
        <div className="muted small">{`${note} ${day}`}</div>
      </div>
      {isCurrent ? (
        <Badge tone="good">This one</Badge>
      ) : (
        <Button size="small" aria-label={`Revoke ${label}`} onClick={onRevoke}>
          Revoke
        </Button>
      )}
    </li>
  );
}

function TokenDialog({ onMade, onClose }: { onMade: () => void; onClose: () => void }): ReactNode {
  const [token, setToken] = useState<Reply<'makeToken'>>();
  return (
    <Dialog title="Make a token" onClose={onClose}>
      <p>
        A token lets a program act as you through the <a href={apiUrl('/docs')}>API</a>.
      </p>
      {token ? (
        <TextField
          label="Your token"
          hint="Copy it now: it is not shown again."
          value={token.secret}
          readOnly
          autoFocus
          onFocus={(event) => event.target.select()}
        />
      ) : (
        <ActionForm
          action="Make it"
          onSubmit={({ label = '' }) => api.makeToken({ label }).then(setToken).then(onMade)}
        >
          <TextField label="What is it for?" name="label" maxLength={60} required data-autofocus />
        </ActionForm>
      )}
    </Dialog>
  );
}
