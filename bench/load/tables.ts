import { setTimeout as sleep } from 'node:timers/promises';
import { positionOf } from '../../src/crossword/position.ts';
import type { GameView } from '../../src/crossword/view.ts';
import { bestPlays } from '../../src/engine/moves.ts';
import { loadLexicon } from '../../src/node/load-lexicon.ts';
import type { GameDetails, MoveReply, MoveRequest } from '../../src/server/api/games/schemas.ts';
import type { Run } from './measure.ts';
import type { Player } from './player.ts';

/**
 * Two people who play one standard game after another. Each move follows the last at once, or by a timetable of one
 * every `intervalMs`. A move that is late by the timetable is timed from when it was due.
 */
export async function playEachOther(pair: readonly [Player, Player], run: Run, intervalMs?: number): Promise<void> {
  while (!run.stopped) {
    const { id, invitation } = await pair[0].call<GameDetails>('POST', '/games', {
      seats: [{ kind: 'me' }, { kind: 'open' }],
    });
    const second = await pair[1].call<GameDetails>('POST', `/invitations/${invitation}/accept`);
    let { view } = await pair[0].call<GameDetails>('GET', `/games/${id}`);
    const racks = [view.rack, second.view.rack];
    let due = performance.now();
    while (view.toMove !== null && !run.stopped) {
      const seat = view.toMove;
      const move = topScoringMove({ ...view, seat, rack: racks[seat]! });
      due = intervalMs ? due + intervalMs : performance.now();
      if (due > performance.now()) await sleep(due - performance.now());
      const [reply] = await Promise.all([
        pair[seat]!.call<MoveReply>('POST', `/games/${id}/moves`, move),
        pair[1 - seat]!.hear(id, move.turn + 1),
      ]);
      run.moveTimes.push(performance.now() - due);
      view = reply.game.view;
      racks[seat] = view.rack;
    }
    if (view.status === 'over') run.gamesFinished++;
  }
}

/** Answers an expert bot at once, game after game, so that it always has a move to think about. */
export async function keepBotThinking(player: Player, run: Run, onBotMove: () => void): Promise<void> {
  while (!run.stopped) {
    const seats = [{ kind: 'me' }, { kind: 'bot', level: 'expert' }];
    let { id, view } = await player.call<GameDetails>('POST', '/games', { seats });
    while (view.status === 'playing' && !run.stopped) {
      const { game } = await player.call<MoveReply>('POST', `/games/${id}/moves`, topScoringMove(view));
      if (game.status !== 'playing') break;
      await player.hear(id, game.view.turn + 1);
      onBotMove();
      ({ view } = await player.call<GameDetails>('GET', `/games/${id}`));
    }
  }
}

function topScoringMove(view: GameView): MoveRequest {
  const [best] = bestPlays(positionOf(view), loadLexicon(), { leaves: 'none' });
  return best ? { kind: 'play', turn: view.turn, tiles: [...best.tiles] } : { kind: 'pass', turn: view.turn };
}
