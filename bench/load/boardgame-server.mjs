import { createRequire } from 'node:module';
import { join } from 'node:path';

// The baseline's server: a game whose only move adds one to a counter, kept in memory.
const { Server } = createRequire(join(process.argv[2], 'package.json'))('boardgame.io/server');

const counter = {
  name: 'counter',
  setup: () => ({ count: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { add: ({ G }) => ({ count: G.count + 1 }) },
};

// Its own `run` would listen on every address.
const { server } = Server({ games: [counter], origins: [] }).app;
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
