import { type ReactNode, useState } from 'react';
import type { Reply } from '../../contract/contract.ts';
import { api } from '../api/client.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { EmptyState } from '../ui/states.tsx';
import { ActionForm } from './action-form.tsx';

/** It takes a press, since mail filters open the links that they find. */
export default function ConfirmEmailScreen(): ReactNode {
  const [confirmed, setConfirmed] = useState<Reply<'confirmEmailAddress'>>();
  const confirm = (): Promise<void> => api.confirmEmailAddress({ secret: location.hash.slice(1) }).then(setConfirmed);
  return (
    <Page title="Confirm your address" narrow>
      {confirmed ? (
        <div role="status">
          <EmptyState
            word="DONE"
            title="Confirmed"
            action={<ButtonLink href="/account">Go to your account</ButtonLink>}
          >
            You can now reset your password through {confirmed.address}, and turn reminders on in your account.
          </EmptyState>
        </div>
      ) : (
        <div className="panel">
          <ActionForm action="Yes, this is my address" onSubmit={confirm}>
            <p>Wordkeep will write only to reset your password or, if you ask, to say that it is your turn.</p>
          </ActionForm>
        </div>
      )}
    </Page>
  );
}
