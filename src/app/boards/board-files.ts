import type { Input, Reply } from '../../contract/contract.ts';
import { refusalError } from '../../core/refusal.ts';
import type { User } from '../accounts/index.ts';
import type { App } from '../app.ts';
import type { Call } from '../call.ts';
import type { readSheet } from './board-files.worker.ts';

/** The server reads a file, so that its encoding is found as an upload's is, by libraries too large for a page. */
export async function readBoardFile(
  app: App,
  user: User,
  { file }: Input<'readBoardFile'>,
  call: Call,
): Promise<Reply<'readBoardFile'>> {
  if (!file) throw refusalError('bad-gcg/no-file');
  const task = { module: 'app/boards/board-files.worker', name: 'readSheet', lane: 'background' } as const;
  return app.workers.run<typeof readSheet>(task, file, { owner: user.id, signal: call.hangUp });
}
