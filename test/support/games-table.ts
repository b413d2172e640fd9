import { acceptInvitation } from '../../src/app/games/invitations.ts';
import { createGame } from '../../src/app/games/new-game.ts';
import type { AppOptions } from '../../src/app/open-app.ts';
import type { User } from '../../src/contract/accounts.ts';
import { standard } from '../../src/crossword/ruleset.ts';
import { testApp, testUser } from './fixtures.ts';
import { dealing } from './stored-games.ts';

/** An app with three users. In its first game the racks are ACEHRST and DGIOQSU. */
export async function gamesTable(options: Partial<AppOptions> = {}) {
  const app = await testApp({ random: dealing(standard, 'ACEHRST DGIOQSU'), ...options });
  const [ada, bob, cy] = [await testUser(app, 'Ada'), await testUser(app, 'Bob'), await testUser(app, 'Cy')];
  const create = (host: User, ...seats: Parameters<typeof createGame>[2]['seats']) =>
    createGame(app, host, { rules: 'standard', seats });
  const start = async (host: User, guest: User) => {
    const { invitation } = await create(host, { kind: 'me' }, { kind: 'open' });
    return (await acceptInvitation(app, guest, { secret: invitation! })).id;
  };
  return { app, ada, bob, cy, create, start };
}

export const typed = (turn: number, text: string) => ({ kind: 'typed', turn, text }) as const;
