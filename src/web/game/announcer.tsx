import { type ReactNode, useState } from 'react';
import type { GameDetails } from '../../contract/games.ts';
import { nameTiles } from '../../crossword/tiles.ts';
import { announceDeed, deedsOf, describeState } from './wording.ts';

/** Tells a screen reader of each move made since the page opened, once, and then of what comes next. */
export function Announcer({ game, covered }: { game: GameDetails; covered: boolean }): ReactNode {
  const { view } = game;
  const deeds = deedsOf(game);
  const [heard] = useState(deeds.length);
  const scores = view.players.map(({ name, score }) => `${name} ${score}`).join(', ');

  return (
    <div className="visually-hidden">
      <div role="log" aria-label="Announcements">
        {deeds.slice(heard).map((deed, index) => (
          <p key={index}>{announceDeed(game, deed)}</p>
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
