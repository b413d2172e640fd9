import { readdirSync } from 'node:fs';
import { Command } from 'commander';
import { packagePath } from '../../src/node/package-path.ts';
import { startTestServer } from '../support/test-server.ts';

/** What programs are written against, by the name of the file that pins it. */
export async function currentSurface() {
  const server = await startTestServer();
  const api = await operations(`${server.url}/api/v1/openapi.json`);
  const classic = await operations(`${server.url}/_ah/api/wordwars/v1/openapi.json`);
  await server.close();
  return { api, 'classic-api': classic, commands: await commands() };
}

async function operations(url: string) {
  const { paths } = (await (await fetch(url)).json()) as { paths: Record<string, object> };
  const entries = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
  );
  return Object.fromEntries(entries);
}

async function commands() {
  const program = new Command('wordkeep');
  for (const file of readdirSync(packagePath('src/cli/commands')).sort()) {
    if (file.endsWith('.test.ts')) continue;
    const { define } = await import(packagePath(`src/cli/commands/${file}`));
    define(program.command(file.replace(/\.ts$/, '')));
  }
  return Object.fromEntries(program.commands.flatMap((command) => describe(command)));
}

/** A command as the schema of a request, so that one comparison serves for routes and commands. */
function describe(command: Command, prefix = ''): [string, object][] {
  const name = prefix + command.name();
  const inputs = [
    ...command.registeredArguments.map(({ required, argChoices }, index) => ({
      names: [`argument ${index + 1}`],
      required,
      schema: { type: 'string', enum: argChoices },
    })),
    ...command.options.map(({ short, long, envVar, mandatory, required, optional, argChoices }) => ({
      names: [long, short, envVar].filter((spelling) => spelling !== undefined),
      required: mandatory,
      schema: { type: required || optional ? 'string' : 'boolean', enum: argChoices },
    })),
  ];
  const properties = Object.fromEntries(inputs.flatMap(({ names, schema }) => names.map((one) => [one, schema])));
  const required = inputs.filter((input) => input.required).map(({ names }) => names[0]);
  return [[name, { properties, required }], ...command.commands.flatMap((inner) => describe(inner, `${name} `))];
}
