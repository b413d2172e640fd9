// Runs in a project that has installed the package, and knows nothing of the checkout.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { bestPlays, CardGenerator, Hangman, loadLexicon, makePlay, parseCgp, unwrap } from 'wordkeep';
import { analysePosition, lexiconFromBytes } from 'wordkeep/engine';
import { standard } from 'wordkeep/rules';

const command = 'node_modules/.bin/wordkeep';

assert.equal(new Hangman('wars').guess('w'), 'w _ _ _');
assert.ok(new CardGenerator('node_modules/wordkeep/examples/cards.txt').cards.length > 0);
const position = unwrap(parseCgp(`${'15/'.repeat(14)}15 EIMOSXZ/ 0/0 0`, standard));
const [best] = bestPlays(position, loadLexicon());
assert.ok(best.score > 20, makePlay({ ...best.move, tiles: best.tiles }));
assert.match(
  execFileSync(command, ['hangman', '--word', 'a'], { input: 'a\n', encoding: 'utf8', stdio: 'pipe' }),
  /You found the word/,
);

const server = spawn(command, ['serve', '--port', '0', '--data', 'data'], { stdio: ['ignore', 'pipe', 'inherit'] });
try {
  const [greeting] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(greeting);
  assert.match(await (await fetch(origin)).text(), /<title>Wordkeep/);

  const cookie = (await fetch(`${origin}/api/v1/guests`, { method: 'POST' })).headers.get('set-cookie').split(';')[0];
  const call = async (path, body) => {
    const sent = body && { method: 'POST', body: JSON.stringify(body) };
    const reply = await fetch(`${origin}/api/v1${path}`, {
      headers: { cookie, 'content-type': 'application/json' },
      ...sent,
    });
    assert.equal(reply.status, 200, path);
    return reply.json();
  };
  const [list] = (await call('/word-lists')).wordLists;
  const bytes = await (await fetch(`${origin}/api/v1/word-lists/${list.id}/lexicon`)).arrayBuffer();
  const analyser = analysePosition(position, lexiconFromBytes(new Uint8Array(bytes)));
  analyser.advance({ rollouts: 50 });
  assert.ok(analyser.outlook().moves[0].winChance > 0.5);

  const { id } = await call('/games', { seats: [{ kind: 'me' }, { kind: 'bot', level: 'strong' }] });
  const [hint] = (await call(`/games/${id}/hints`)).plays;
  await call(`/games/${id}/moves`, hint ? { turn: 0, kind: 'play', tiles: hint.tiles } : { turn: 0, kind: 'pass' });
  for (let tries = 0; (await call(`/games/${id}`)).view.turn < 2; tries++) {
    assert.ok(tries < 600, 'The bot did not answer.');
    await sleep(100);
  }
  console.log('Played a move, and the bot answered.');
} finally {
  server.kill();
}
