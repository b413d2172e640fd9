import type { TestProject } from 'vitest/node';
import { openApp } from '../../src/app/open-app.ts';
import { startPostgres } from './postgres-server.ts';
import { createTestDatabase } from './test-database.ts';

/** One server for the whole run. Each test makes a database of its own in it. */
export default async function setUp(project: TestProject) {
  const server = await startPostgres();
  const template = await createTestDatabase(server.url);
  const app = await openApp(template);
  // The job queue makes its own tables when it starts.
  await app.jobs.start(app);
  await app.close();
  project.config.env = {
    ...project.config.env,
    WORDKEEP_TEST_POSTGRES: server.url,
    WORDKEEP_TEST_TEMPLATE: new URL(template.databaseUrl!).pathname.slice(1),
  };
  return () => template.drop().then(server.remove);
}
