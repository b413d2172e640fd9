import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { makeToken } from '../../app/accounts/credentials.ts';
import { setSignUps, signUpsAreOpen } from '../../app/accounts/guests.ts';
import { issueLink } from '../../app/accounts/links.ts';
import { accountNamed, listAccounts } from '../../app/accounts/owner.ts';
import { resetPassword } from '../../app/accounts/passwords.ts';
import { closeAccount, purgeUserJob } from '../../app/accounts/user-data.ts';
import type { App } from '../../app/app.ts';
import { allPlayers, removablePlayer } from '../../app/storage/players.ts';
import { showStorage } from '../../app/storage/storage-limit.ts';
import { sweepMedia } from '../../app/study/delete-deck.ts';
import { requireData } from '../../app/upkeep/preconditions.ts';
import { tokenLabel } from '../../contract/accounts.ts';
import { refusalError } from '../../core/refusal.ts';
import { byteSize, printable } from '../../core/text.ts';
import { addWithVariable, publicUrl } from '../serve/flags.ts';
import { addDataFlags, addPlayerFlags, locationOf, withApp, withPlayer } from '../stored-data.ts';
import { agrees } from '../terminal.ts';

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
      for (const { id, name, isOwner, isGuest, storage } of await withApp(command, allPlayers)) {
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
    .argument('[label]', 'what the token is for', parseLabel, 'Made on the command line')
    .action(async (label: string, _flags, command: Command) => {
      const { secret } = await withPlayer(command, (app, player) => makeToken(app, player, { label }));
      console.log(secret);
    });
}

async function remove(app: App, nameOrId: string, isConfirmed = false): Promise<void> {
  // An id comes first, since an account could take another player's id as its name.
  const isId = (await allPlayers(app)).some(({ id }) => id === nameOrId);
  const player = await removablePlayer(app, isId ? nameOrId : (await accountNamed(app, nameOrId)).id);
  const name = printable(player.name);
  const { bytes } = await showStorage(app, player);
  const what = `${name} and their ${byteSize(bytes)} of decks and games`;
  if (!isConfirmed && !(await agrees(`Remove ${what}? This cannot be undone.`))) {
    throw refusalError('not-confirmed/remove-player', { name, bytes });
  }
  // No server may be running to finish the job.
  let hasMore = await closeAccount(app, player);
  while (hasMore) hasMore = await purgeUserJob.advance(app, { userId: player.id });
  await sweepMedia(app);
  console.log(`Removed ${what}.`);
}

function parseLabel(text: string): string {
  const label = tokenLabel.safeParse(text);
  if (label.success) return label.data;
  throw new InvalidArgumentError(`Give 1 to ${tokenLabel.maxLength} characters.`);
}
