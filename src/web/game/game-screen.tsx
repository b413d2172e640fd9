import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { Lobby } from '../lobby/lobby.tsx';
import { TopBar } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { useGame } from './game-query.ts';
import { GameTable } from './game-table.tsx';

export default function GameScreen(): ReactNode {
  const query = useGame(useParams<{ id: string }>().id);
  return (
    <>
      {!query.data && query.isError && <TopBar title="Game" back={{ href: '/', label: 'Your games' }} />}
      <Loaded query={query}>
        {(game) => (game.view.players.length === 0 ? <Lobby game={game} /> : <GameTable game={game} />)}
      </Loaded>
    </>
  );
}
