import type { ReactNode } from 'react';
import type { GameDetails } from '../../contract/games.ts';
import styles from './game-table.module.css';
import { deedsOf, describeState, hasResigned } from './wording.ts';

function remark(game: GameDetails, covered: boolean): string {
  const { seat, toMove, ruleset } = game.view;
  if (hasResigned(game)) return 'You resigned, and can watch the rest.';
  if (covered) return 'No peeking, everyone else.';
  const own = deedsOf(game).findLast((deed) => deed.seat === seat);
  if (!own) return toMove === seat ? 'Drag a tile, or choose a square.' : '';
  // A bot answers at once, which leaves no other time to enjoy one's own play.
  if (own.kind !== 'play' || game.passAndPlay) return '';
  return own.tiles.length === ruleset.rackSize ? `Every tile, for ${own.score}!` : `You scored ${own.score}.`;
}

/** What the line under the board says while no tile is down. */
export function TurnPrompt({ game, covered }: { game: GameDetails; covered: boolean }): ReactNode {
  return (
    <>
      <strong className={game.yourTurn ? styles.yourTurn : undefined}>{describeState(game)}.</strong>{' '}
      {remark(game, covered)}
    </>
  );
}
