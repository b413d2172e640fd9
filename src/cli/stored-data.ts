import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import envPaths from 'env-paths';
import { accountNamed, owner } from '../app/accounts/owner.ts';
import type { App } from '../app/app.ts';
import type { AppOptions } from '../app/open-app.ts';
import type { User } from '../contract/accounts.ts';

interface DataFlags {
  data?: string;
  databaseUrl?: string;
}

export function addDataFlags(command: Command): Command {
  return command
    .addOption(new Option('--data <dir>', 'the data folder (default: your user data folder)').env('WORDKEEP_DATA'))
    .addOption(new Option('--database-url <url>', 'use this PostgreSQL database instead').env('DATABASE_URL'));
}

export function addPlayerFlags(command: Command): Command {
  return addDataFlags(command).addOption(
    new Option('--as <name>', "act as this account (default: the server's owner)").env('WORDKEEP_AS'),
  );
}

export function locationOf(command: Command): AppOptions {
  const { data, databaseUrl } = command.optsWithGlobals<DataFlags>();
  // A folder named on the command line is not overruled by a DATABASE_URL that happens to be set.
  const folderWins =
    command.getOptionValueSourceWithGlobals('data') === 'cli' &&
    command.getOptionValueSourceWithGlobals('databaseUrl') === 'env';
  return {
    dataFolder: resolve(data || envPaths('wordkeep', { suffix: '' }).data),
    databaseUrl: folderWins ? undefined : databaseUrl || undefined,
  };
}

/** Opens the stored data that the command's flags name, for as long as `use` runs. */
export async function withApp<Value>(command: Command, use: (app: App) => Promise<Value>): Promise<Value> {
  const { openApp } = await import('../app/open-app.ts');
  const app = await openApp(locationOf(command));
  try {
    return await use(app);
  } finally {
    await app.close();
  }
}

export function withPlayer<Value>(command: Command, use: (app: App, user: User) => Promise<Value>): Promise<Value> {
  const name = command.optsWithGlobals<{ as?: string }>().as;
  return withApp(command, async (app) => use(app, await (name ? accountNamed(app, name) : owner(app))));
}
