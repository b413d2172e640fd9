import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiClient } from '../../test/support/api-client.ts';

const PAUSE_MS = { move: 25, botReply: 150, smallImport: 300 };
const SMALL_LIST = Buffer.from(Array.from({ length: 50 }, (_, n) => `word ${n},the meaning of word ${n}`).join('\n'));

export type Measure = keyof typeof PAUSE_MS;
/** In milliseconds. */
type Times = Record<Measure, number[]>;

export interface Bystanders {
  /** Has each of them do their thing at least once, and over again until `work` has settled. */
  timeDuring(work: Promise<unknown>): Promise<Times>;
  leave(): void;
}

/** Players who go about ordinary things: two play each other, one plays the beginner bot, and one pastes lists. */
export async function gatherBystanders(guest: () => Promise<ApiClient>): Promise<Bystanders> {
  const [ann, bob, cy, dee] = [await guest(), await guest(), await guest(), await guest()];
  const { socket } = await cy.listen();
  const steps: Record<Measure, AsyncGenerator<unknown>> = {
    move: playEachOther(ann, bob),
    botReply: playBeginner(cy, socket),
    smallImport: pasteLists(dee),
  };
  return {
    async timeDuring(work) {
      let isOver = false;
      void Promise.allSettled([work]).then(() => {
        isOver = true;
      });
      const times: Times = { move: [], botReply: [], smallImport: [] };
      const repeat = async (measure: Measure): Promise<void> => {
        do {
          const start = performance.now();
          await steps[measure].next();
          times[measure].push(performance.now() - start);
          await sleep(PAUSE_MS[measure]);
        } while (!isOver);
      };
      await Promise.all((Object.keys(steps) as Measure[]).map(repeat));
      return times;
    },
    leave: () => socket.close(),
  };
}

/** Starting and joining a game are steps too, so that no stall falls between two timed requests. */
async function* playEachOther(...players: [ApiClient, ApiClient]): AsyncGenerator<unknown> {
  for (;;) {
    const { invitation } = await players[0].post('/games', { seats: [{ kind: 'me' }, { kind: 'open' }] });
    yield;
    let game = await players[1].post(`/invitations/${invitation}/accept`);
    yield;
    while (game.toMove !== null) {
      ({ game } = await players[game.toMove]!.post(`/games/${game.id}/moves`, { kind: 'pass', turn: game.view.turn }));
      yield;
    }
  }
}

/** A step lasts from asking for a game that the bot opens until the news of its move. */
async function* playBeginner(player: ApiClient, live: NodeJS.EventEmitter): AsyncGenerator<unknown> {
  const opened = new Set<string>();
  live.on('message', (data) => {
    const { type, gameId, toMove } = JSON.parse(String(data));
    if (type === 'game-changed' && toMove === 1) opened.add(gameId);
  });
  for (;;) {
    const { id } = await player.post('/games', { seats: [{ kind: 'bot', level: 'beginner' }, { kind: 'me' }] });
    while (!opened.has(id)) await once(live, 'message');
    await player.post(`/games/${id}/cancel`);
    yield;
  }
}

async function* pasteLists(player: ApiClient): AsyncGenerator<unknown> {
  for (let number = 1; ; number++) yield await player.post(`/imports?name=List ${number}`, SMALL_LIST);
}
