import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { listAccounts } from '../../app/accounts/accounts.ts';
import { issueToken } from '../../app/accounts/credentials.ts';
import { issueLink } from '../../app/accounts/links.ts';
import { accountNamed } from '../../app/accounts/owner.ts';
import { resetPassword } from '../../app/accounts/passwords.ts';
import { setSignUps, signUpsAreOpen } from '../../app/accounts/sign-ups.ts';
import { deleteAccount, purgeUserJob } from '../../app/accounts/user-data.ts';
import type { App } from '../../app/app.ts';
import { listPlayers, removablePlayer } from '../../app/storage/players.ts';
import { viewStorage } from '../../app/storage/storage-limit.ts';
import { sweep } from '../../app/study/delete-deck.ts';
import { requireData } from '../../app/upkeep/preconditions.ts';
import { byteSize } from '../../core/byte-size.ts';
import { WordkeepError } from '../../core/refusal.ts';
import { printable } from '../../core/text.ts';
import { tokenLabelSchema } from '../../server/api/accounts/schemas.ts';
import { agrees } from '../agrees.ts';
import { addWithVariable, publicUrl } from '../serve/flags.ts';
import { addDataFlags, addPlayerFlags, locationOf, withApp, withPlayer } from '../stored-data.ts';

export function define(user: Command): void {
  user.description("Manage the server's accounts");
  user.hook('preAction', (_user, command) => requireData(locationOf(command)));

  addDataFlags(user.command('list'))
    .description('List the accounts')
    .action(async (_flags, command: Command) => {
      const accounts = await withApp(command, listAccounts);
      if (accounts.length === 0) console.error('Nobody has taken a name and a password yet.');
      for (const { name, isOwner, lastSeenAt } of accounts) {
        const day = new Date(lastSeenAt).toISOString().slice(0, 10);
        console.log(`${printable(name)}\tlast seen ${day}${isOwner ? '\towner' : ''}`);
      }
    });

  addDataFlags(user.command('storage'))
    .description('List what each player stores, guests too, the most first')
    .action(async (_flags, command: Command) => {
      for (const { id, name, isOwner, isGuest, storage } of await withApp(command, listPlayers)) {
        const kind = isGuest ? 'guest' : 'account';
        console.log([byteSize(storage.bytes), printable(name), isOwner ? 'owner' : kind, id].join('\t'));
      }
    });

  addDataFlags(user.command('remove'))
    .description('Delete a player, with all that they store')
    .argument('<player>', "an account's name, or an id from `wordkeep user storage`")
    .option('--yes', 'do not ask first')
    .action((player: string, { yes }: { yes?: boolean }, command: Command) =>
      withApp(command, (app) => remove(app, player, yes)),
    );

  addDataFlags(user.command('reset-password'))
    .description('Give an account a new password, and sign it out everywhere')
    .argument('<name>')
    .action(async (name: string, _flags, command: Command) => {
      const password = await withApp(command, async (app) => resetPassword(app, (await accountNamed(app, name)).id));
      console.error(`${printable(name)} can sign in with this password, then change it on the account page:`);
      console.log(password);
    });

  addDataFlags(user.command('sign-ups'))
    .description('Show or set whether new guests and accounts are let in')
    .addArgument(new Argument('[state]').choices(['open', 'closed']))
    .action((state: 'open' | 'closed' | undefined, _flags, command: Command) =>
      withApp(command, async (app) => {
        if (state) await setSignUps(app, state);
        console.log(`Sign-ups are ${(await signUpsAreOpen(app)) ? 'open' : 'closed'}.`);
      }),
    );

  const link = addPlayerFlags(user.command('link'))
    .description('Make a one-time link that signs a browser in as the owner, or as --as NAME')
    .action(async (flags: { publicUrl: URL }) => {
      const secret = await withPlayer(link, (app, { id }) => issueLink(app, id));
      console.log(`${flags.publicUrl.origin}/link#${secret}`);
    });
  const address = new Option('--public-url <url>', "the server's address").argParser(publicUrl);
  addWithVariable(link, address.default(new URL('http://127.0.0.1:8080')));

  addPlayerFlags(user.command('token'))
    .description('Make a token with which a program can call /api/v1')
    .argument('[label]', 'what the token is for', tokenLabel, 'Made on the command line')
    .action(async (label: string, _flags, command: Command) => {
      console.log(await withPlayer(command, (app, { id }) => issueToken(app, id, label)));
    });
}

async function remove(app: App, nameOrId: string, isConfirmed = false): Promise<void> {
  // An id comes first, since an account could take another player's id as its name.
  const isId = (await listPlayers(app)).some(({ id }) => id === nameOrId);
  const player = await removablePlayer(app, isId ? nameOrId : (await accountNamed(app, nameOrId)).id);
  const what = `${printable(player.name)} and their ${byteSize((await viewStorage(app, player)).bytes)} of decks and games`;
  if (!isConfirmed && !(await agrees(`Remove ${what}? This cannot be undone.`))) {
    throw new WordkeepError('not-confirmed', `Nobody was removed. To remove ${what} unasked, add --yes.`);
  }
  // No server may be running to finish the job.
  let hasMore = await deleteAccount(app, player);
  while (hasMore) hasMore = await purgeUserJob.advance(app, { userId: player.id });
  await sweep(app);
  console.log(`Removed ${what}.`);
}

function tokenLabel(text: string): string {
  const label = tokenLabelSchema.safeParse(text);
  if (label.success) return label.data;
  throw new InvalidArgumentError(`Give 1 to ${tokenLabelSchema.maxLength} characters.`);
}
