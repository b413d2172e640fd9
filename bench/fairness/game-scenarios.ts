import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiClient } from '../../test/support/api-client.ts';
import { count, type Scenario, secondsFor, wordList } from './scene.ts';

const bot = (level: string) => ({ kind: 'bot', level });

export const experts: Scenario = {
  what: '60 games against three experts, each resigned',
  async prepare({ hog, app }) {
    return async () => {
      const ids = [];
      while (ids.length < 60) {
        const { id } = await hog.post('/games', { seats: [{ kind: 'me' }, ...Array(3).fill(bot('expert'))] });
        ids.push((await hog.post(`/games/${id}/resign`)).id);
      }
      await sleep(8000);
      const games = await app.store.db.selectFrom('games').select('status').where('id', 'in', ids).execute();
      return `8 s later, ${games.filter(({ status }) => status === 'over').length} are over`;
    };
  },
};

export const newGames: Scenario = {
  what: '1,000 new games in a loop, each cancelled',
  async prepare({ hog }) {
    return async () => {
      let started = 0;
      for (let tries = 0; tries < 1000; tries++) {
        const { status, body } = await hog.send('POST', '/games', { seats: [{ kind: 'me' }, bot('expert')] });
        if (status === 429) continue;
        await hog.post(`/games/${body.id}/cancel`);
        started++;
      }
      return `${count(started)} started, ${count(1000 - started)} refused`;
    };
  },
};

export const busyCores: Scenario = {
  what: 'Imports 25,000 cards and waits for an analysis, while another program keeps every core busy',
  async prepare({ hog }) {
    const [file, gcg] = [wordList(25_000), await playedGame(hog)];
    const work = async (player: ApiClient, name: string): Promise<string> => {
      const imported = await secondsFor(() => player.post(`/imports?name=${name}`, file));
      let id = '';
      const analysed = await secondsFor(async () => ({ id } = await player.post('/reviews', gcg)));
      await player.delete(`/reviews/${id}`);
      return `${imported} and ${analysed}`;
    };
    const undisturbed = await work(hog, 'Before');
    return async () => {
      // Each ends by itself, should this process be killed.
      const spin = 'for (const end = Date.now() + 60_000; Date.now() < end; );';
      const programs = Array.from({ length: availableParallelism() }, () => spawn(process.execPath, ['-e', spin]));
      try {
        return `${await work(hog, 'During')}, against ${undisturbed} without it`;
      } finally {
        for (const program of programs) program.kill();
      }
    };
  },
};

/** A whole game as GCG, in which the player takes the first hint at each turn. */
async function playedGame(player: ApiClient): Promise<Buffer> {
  const path = `/games/${(await player.post('/games', { seats: [{ kind: 'me' }, bot('club')] })).id}`;
  for (let game = await player.get(path); game.status !== 'over'; game = await player.get(path)) {
    if (game.toMove === 0) {
      const tiles = (await player.get(`${path}/hints`)).plays[0]?.tiles;
      await player.post(`${path}/moves`, {
        turn: game.view.turn,
        ...(tiles ? { kind: 'play', tiles } : { kind: 'pass' }),
      });
    } else await sleep(20);
  }
  return (await player.send('GET', `${path}/gcg`)).bytes;
}
