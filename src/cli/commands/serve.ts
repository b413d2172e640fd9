import { once } from 'node:events';
import { type Command, Option } from 'commander';
import { startServer } from '../../server/server.ts';
import { addDataFlags, withApp } from '../stored-data.ts';
import { wholeNumber } from '../whole-number.ts';

export function define(command: Command): void {
  addDataFlags(command)
    .description('run the server and print its address')
    .addOption(new Option('--port <number>', 'the port').default(8080).argParser(wholeNumber(0, 65_535)))
    .addOption(new Option('--host <address>', 'the address to listen on').default('127.0.0.1'))
    .option('--classic-api', 'let other machines use the classic API')
    .action((flags) =>
      withApp(command, async (app) => {
        const server = await startServer(app, flags);
        console.log(`Wordkeep is running at ${server.listeningOrigin}`);
        await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
        await server.close();
      }),
    );
}
