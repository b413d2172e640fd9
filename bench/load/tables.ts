import { setTimeout as sleep } from 'node:timers/promises';
import type { MoveReply } from '../../src/contract/game-play.ts';
import type { GameDetails } from '../../src/contract/games.ts';
import { pick, seededRandom } from '../../src/core/random.ts';
import type { Run } from './measure.ts';
import type { Player } from './player.ts';
import { goodMove, type Script } from './scripts.ts';

const random = seededRandom(1);

/**
 * Two people who play one standard game after another. Each move follows the last at once, or by a timetable of one
 * every `intervalMs`. A move that is late by the timetable is timed from when it was due.
 */
export async function playEachOther(
  pair: readonly [Player, Player],
  scripts: readonly Script[],
  run: Run,
  intervalMs?: number,
): Promise<void> {
  while (!run.stopped) {
    const seats = [{ kind: 'me' }, { kind: 'open' }];
    const { id, invitation } = await pair[0].call<GameDetails>('POST', '/games', { seats });
    await pair[1].send('POST', `/invitations/${invitation}/accept`);
    let due = performance.now();
    for (const move of pick(scripts, random)!) {
      if (run.stopped) return;
      due = intervalMs ? due + intervalMs : performance.now();
      if (due > performance.now()) await sleep(due - performance.now());
      const [, news] = await Promise.all([
        pair[move.turn % 2]!.send('POST', `/games/${id}/moves`, move),
        pair[1 - (move.turn % 2)]!.hear(id, move.turn + 1),
      ]);
      run.moveTimes.push(performance.now() - due);
      if (news.status === 'over') run.gamesFinished++;
    }
  }
}

/** Answers an expert bot at once, game after game, so that it always has a move to think about. */
export async function keepBotThinking(player: Player, run: Run, onBotMove: () => void): Promise<void> {
  while (!run.stopped) {
    const seats = [{ kind: 'me' }, { kind: 'bot', level: 'expert' }];
    let { id, view } = await player.call<GameDetails>('POST', '/games', { seats });
    while (view.status === 'playing' && !run.stopped) {
      const { game } = await player.call<MoveReply>('POST', `/games/${id}/moves`, goodMove(view, random));
      if (game.status !== 'playing') break;
      await player.hear(id, game.view.turn + 1);
      onBotMove();
      ({ view } = await player.call<GameDetails>('GET', `/games/${id}`));
    }
  }
}
