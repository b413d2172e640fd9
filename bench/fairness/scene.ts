import type { App } from '../../src/app/app.ts';
import type { ApiClient } from '../../test/support/api-client.ts';
import type { ServerProcess } from '../load/server-process.ts';

/** A fresh server, and the player who is about to lean on it. */
export interface Scene {
  readonly hog: ApiClient;
  readonly server: ServerProcess;
  /** The same database, opened in this process. */
  readonly app: App;
  guest(): Promise<ApiClient>;
}

export interface Scenario {
  readonly what: string;
  readonly needsPostgres?: true;
  /** Does what is not timed. The function that it gives is timed, and says what came of it. */
  prepare(scene: Scene): Promise<() => Promise<string>>;
}

export function count(number: number): string {
  return Math.round(number).toLocaleString('en-US');
}

export function wordList(cards: number): Buffer {
  const line = (n: number): string => `word number ${n},the meaning of word ${n} with a few more words to read`;
  return Buffer.from(Array.from({ length: cards }, (_, n) => line(n)).join('\n'));
}

/** Reads a reply without keeping it, since parsing a large one would hold up the bystanders in this process. */
export async function download({ url, headers }: ApiClient, path: string): Promise<number> {
  const reply = await fetch(`${url}/api/v1${path}`, { headers });
  if (!reply.ok) throw new Error(`GET ${path}: ${await reply.text()}`);
  let bytes = 0;
  for await (const chunk of reply.body!) bytes += chunk.length;
  return bytes;
}

export async function secondsFor(work: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  await work();
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}
