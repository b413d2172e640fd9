import { expect, test } from 'vitest';
import { makeLog } from './log.ts';

test('an error is logged with its cause and its stack, and without what it quotes', () => {
  const lines = [];
  const log = makeLog('warn', { write: (line) => lines.push(line) });
  const secret = 'Zk3_secret-secret-secret';
  const cause = Object.assign(new Error('postgres://club:hunter2@db/words refused <ada@example.org>'), {
    code: '23505',
    detail: `Key (secret)=(${secret}) exists`,
  });
  log.info({}, 'too quiet to be logged');
  log.error({ err: new Error(`No /join/${secret}`, { cause }), url: `/join/${secret}` }, `Sent twice: /s/${secret}`);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    {
      level: 'error',
      msg: 'Sent twice: /s/…',
      err: {
        message: 'No /join/…',
        cause: { code: '23505', message: 'postgres://…@db/words refused <…@example.org>' },
      },
    },
  ]);
  expect(lines[0]).toContain('log.test.ts');
  expect(lines[0]).not.toMatch(/secret|hunter2|ada@/);
});
