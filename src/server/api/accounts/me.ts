import { signUpsAreOpen } from '../../../app/accounts/sign-ups.ts';
import type { User } from '../../../app/accounts/user.ts';
import { originsForOthers } from '../../origins.ts';
import type { Api } from '../api.ts';
import type { Me } from './schemas.ts';

export async function describeMe(api: Api, user: User | undefined): Promise<Me> {
  const [shareOrigin = null] = originsForOthers(api);
  return { user: user ?? null, signUpsOpen: await signUpsAreOpen(api.app), shareOrigin };
}
