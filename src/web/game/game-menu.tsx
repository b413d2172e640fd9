import { Ban, CircleHelp, Download, Flag, Hourglass, Keyboard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GameDetails } from '../../contract/games.ts';
import type { Ruleset } from '../../crossword/ruleset.ts';
import { api, urlOf } from '../api/client.ts';
import { useGameRequest } from '../api/games.ts';
import { hasResigned, nameOf } from '../play/wording.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';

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

function end({ id, view }: GameDetails, ending: Ending): Promise<GameDetails> {
  if (ending === 'resign') return api.resignFromGame({ id, seat: view.seat ?? undefined });
  return ending === 'cancel' ? api.cancelOwnGame({ id }) : api.resignIdlePlayer({ id });
}

export function ConfirmEnding(props: { game: GameDetails; ending: Ending; onClose: () => void }): ReactNode {
  const { game, ending, onClose } = props;
  const { title, action, text } = wordingOf(game, ending);
  const request = useGameRequest(() => end(game, ending));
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
        <ButtonLink icon={Download} href={urlOf('downloadGcg', { id: game.id })} download>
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

function HowToPlay({ ruleset, onClose }: { ruleset: Ruleset; onClose: () => void }): ReactNode {
  return (
    <Dialog title="How to play" onClose={onClose}>
      {ruleset.placement === 'connected' ? (
        <>
          <p>
            Make a word across or down. The first covers the centre, and each later one touches a tile on the board.
            Every word that you form must be in the word list, and every one scores.
          </p>
          <p>
            A green square (L) multiplies the letter put on it, and a purple one (W) the whole word. Playing all{' '}
            {ruleset.rackSize} tiles adds {ruleset.fullRackBonus}. A blank is any letter, and scores nothing.
          </p>
        </>
      ) : (
        <p>
          Make a word across or down, anywhere. It scores the values of its letters, and no word list checks it. The
          game ends when everyone has passed in a row.
        </p>
      )}
      <h3>By touch or mouse</h3>
      <p>
        Drag a tile, or choose a tile and then its square. For a whole word, choose its first square and then each tile
        in turn. Choose any word on the board to see what it means.
      </p>
      <h3>By keyboard</h3>
      <p>
        On the board, move with the arrow keys and type. <kbd>Space</kbd> turns between across and down,{' '}
        <kbd>Backspace</kbd> takes a tile back, <kbd>Esc</kbd> takes all back, and <kbd>Enter</kbd> plays. On the rack,{' '}
        <kbd>Shift</kbd> and an arrow key move a tile.
      </p>
      <p>
        A typed move names the row first to go across (8H WORD), and the column first to go down (H8 WORD). You can also
        type “pass” or “exchange ABC”.
      </p>
    </Dialog>
  );
}
