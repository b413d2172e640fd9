import { Ban, CircleHelp, Download, Flag, Hourglass, Keyboard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GameDetails } from '../../contract/games.ts';
import { api, apiUrl } from '../api/client.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { useGameRequest } from './game-query.ts';
import { HowToPlay } from './how-to-play.tsx';
import { hasResigned, nameOf } from './wording.ts';

type Ending = 'resign' | 'cancel' | 'resign-idle';

function wordingOf(game: GameDetails, ending: Ending): { title: string; action: string; text: string } {
  const { seat, toMove } = game.view;
  switch (ending) {
    case 'resign':
      return { title: 'Resign this game?', action: 'Resign', text: `${nameOf(game, seat ?? 0)} will lose the game.` };
    case 'cancel':
      return { title: 'Cancel this game?', action: 'Cancel the game', text: 'It ends for everyone, and nobody wins.' };
    case 'resign-idle': {
      const text = `${nameOf(game, toMove ?? 0)} has not moved for two weeks, and will lose the game.`;
      return { title: 'Stop waiting?', action: 'Resign them', text };
    }
  }
}

export function ConfirmEnding(props: { game: GameDetails; ending: Ending; onClose: () => void }): ReactNode {
  const { game, ending, onClose } = props;
  const { title, action, text } = wordingOf(game, ending);
  const request = useGameRequest(() =>
    api.post(`/games/${game.id}/${ending}`, ending === 'resign' ? { seat: game.view.seat } : {}),
  );
  return (
    <Confirm
      {...{ title, action, onClose }}
      danger
      busy={request.isPending}
      onConfirm={() => request.mutate(undefined, { onSettled: onClose })}
    >
      {text}
    </Confirm>
  );
}

interface GameMenuProps {
  readonly game: GameDetails;
  /** Opens the box for a typed move, where the screen has no room to show it all the time. */
  readonly onType: (() => void) | undefined;
  readonly onClose: () => void;
}

export function GameMenu({ game, onType, onClose }: GameMenuProps): ReactNode {
  const { view } = game;
  const [chosen, choose] = useState<Ending | 'help'>();

  if (chosen === 'help') return <HowToPlay ruleset={view.ruleset} onClose={onClose} />;
  if (chosen) return <ConfirmEnding game={game} ending={chosen} onClose={onClose} />;
  return (
    <Dialog title="This game" onClose={onClose}>
      <p className="muted">
        {game.rules === 'standard' ? 'Standard' : 'Classic'} rules, {game.ranked ? 'ranked' : 'unranked'}.
        {view.ruleset.checksWords && ` Word list: ${game.wordList.name}.`}
      </p>
      <Button icon={CircleHelp} onClick={() => choose('help')}>
        How to play
      </Button>
      {onType && (
        <Button icon={Keyboard} onClick={onType}>
          Type a move
        </Button>
      )}
      {view.status === 'over' && game.rules === 'standard' && (
        <ButtonLink icon={Download} href={apiUrl(`/games/${game.id}/gcg`)} download>
          Download as GCG
        </ButtonLink>
      )}
      {game.canResignIdle && (
        <Button icon={Hourglass} onClick={() => choose('resign-idle')}>
          Resign the absent player
        </Button>
      )}
      {view.canCancel && (
        <Button icon={Ban} onClick={() => choose('cancel')}>
          Cancel the game
        </Button>
      )}
      {view.status === 'playing' && !hasResigned(game) && (
        <Button variant="danger" icon={Flag} onClick={() => choose('resign')}>
          Resign
        </Button>
      )}
    </Dialog>
  );
}
