import { type ReactNode, useState } from 'react';
import type { GameDetails } from '../../contract/games.ts';
import { nameTiles } from '../../core/text.ts';
import { squareName } from '../../crossword/board.ts';
import { describeMove, describeState, hasResigned, type LoggedMove, movesOf, nameOf } from '../play/wording.ts';
import { useWaiting } from '../practice/use-practice.ts';
import { describePracticeClue } from '../practice/wording.ts';
import styles from './game-table.module.css';
import type { Hint } from './use-hint.ts';

function remark(game: GameDetails, covered: boolean): string {
  const { seat, toMove, ruleset } = game.view;
  if (hasResigned(game)) return 'You resigned, and can watch the rest.';
  if (covered) return 'No peeking, everyone else.';
  const own = movesOf(game).findLast((move) => move.seat === seat);
  if (!own) return toMove === seat ? 'Drag a tile, or choose a square.' : '';
  // A bot answers at once, which leaves no other time to enjoy one's own play.
  if (own.kind !== 'play' || game.passAndPlay) return '';
  return own.tiles.length === ruleset.rackSize ? `Every tile, for ${own.score}!` : `You scored ${own.score}.`;
}

/** What the line under the board says while no tile is down. The latest clue stays there, as its dialog hides the board. */
export function TurnPrompt({ game, hint, covered }: { game: GameDetails; hint: Hint; covered: boolean }): ReactNode {
  const waiting = useWaiting(game);
  const clue = (waiting?.clues.map(describePracticeClue) ?? hint.clues.slice(0, hint.taken)).at(-1);
  if (clue && !covered) return <span className={styles.clue}>{clue}</span>;
  return (
    <>
      <strong className={game.yourTurn ? styles.yourTurn : undefined}>{describeState(game)}.</strong>{' '}
      {waiting ? <strong>One of your words is here.</strong> : remark(game, covered)}
    </>
  );
}

/** Tells a screen reader of each move made since the page opened, once, and then of what comes next. */
export function Announcer({ game, covered }: { game: GameDetails; covered: boolean }): ReactNode {
  const { view } = game;
  const moves = movesOf(game);
  const [heard] = useState(moves.length);
  const scores = view.players.map(({ name, score }) => `${name} ${score}`).join(', ');

  return (
    <div className="visually-hidden">
      <div role="log" aria-label="Announcements">
        {moves.slice(heard).map((move, index) => (
          <p key={index}>{announceMove(game, move)}</p>
        ))}
      </div>
      <p role="status">
        {view.status === 'playing'
          ? view.toMove === view.seat && !covered && `You hold ${nameTiles(view.rack)}. ${scores}.`
          : `The game has ended. ${describeState(game)}. ${scores}.`}
      </p>
    </div>
  );
}

/** For someone who cannot see the board, a play comes with its place. */
function announceMove(game: GameDetails, move: LoggedMove): string {
  const place = move.kind === 'play' ? ` From ${squareName(move)}, ${move.across ? 'across' : 'down'}.` : '';
  return `${nameOf(game, move.seat)} ${describeMove(move)}${place}`;
}
