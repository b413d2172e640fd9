import type { TestProject } from 'vitest/node';
import { startPostgres } from './postgres-server.ts';

/** One server for the whole run. Each test makes a database of its own in it. */
export default async function setUp(project: TestProject) {
  const server = await startPostgres();
  project.config.env = { ...project.config.env, WORDKEEP_TEST_POSTGRES: server.url };
  return server.remove;
}
