import { WordkeepError } from '../../core/refusal.ts';
import { serverSetting, setServerSetting } from '../../store/accounts/server-settings.ts';
import type { App } from '../app.ts';

export async function signUpsAreOpen(app: App): Promise<boolean> {
  return (await serverSetting(app.store.db, 'sign-ups')) !== 'closed';
}

export function setSignUps(app: App, state: 'open' | 'closed'): Promise<void> {
  return app.store.write((tx) => setServerSetting(tx.db, 'sign-ups', state));
}

export async function requireOpenSignUps(app: App): Promise<void> {
  if (await signUpsAreOpen(app)) return;
  throw new WordkeepError('sign-up-forbidden', 'This table takes no new players. Sign in, or ask its owner.');
}
