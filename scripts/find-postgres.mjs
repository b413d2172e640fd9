import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findOnPath } from './run.mjs';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/**
 * The folder that holds PostgreSQL's server programs, if they are installed. Debian keeps them off the PATH.
 * @returns {string | undefined}
 */
export function findPostgres() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => b - a) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  return folders.find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));
}

/** @returns {string | undefined} */
export function findPgBouncer() {
  return findOnPath('pgbouncer') ?? ['/usr/sbin/pgbouncer'].find(existsSync);
}
