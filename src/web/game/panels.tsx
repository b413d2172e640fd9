import { MessageCircle, ScrollText, ShoppingBag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GameDetails } from '../../contract/games.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Badge } from '../ui/states.tsx';
import { ChatPanel } from './chat-panel.tsx';
import { MoveList } from './move-list.tsx';
import styles from './panels.module.css';
import { UnseenTiles } from './unseen-tiles.tsx';
import { useChat } from './use-chat.ts';
import { deedsOf, describeDeed, nameOf } from './wording.ts';

const TITLES = { moves: 'Moves', tiles: 'Unseen tiles', chat: 'Chat' };
type Panel = keyof typeof TITLES;

interface PanelsProps {
  readonly game: GameDetails;
  /** With room, one panel is always open beside the board. Without, each opens as a sheet. */
  readonly roomy: boolean;
  /** The rack is hidden, so what would give it away must be too. */
  readonly covered: boolean;
  readonly onLookUp: (words: readonly string[]) => void;
}

function LastMove({ game }: { game: GameDetails }): ReactNode {
  const deed = deedsOf(game).at(-1);
  return (
    <span className={styles.last}>
      {deed ? (
        <>
          <span>{nameOf(game, deed.seat)}</span> <span>{describeDeed(deed)}</span>
        </>
      ) : (
        'No moves yet.'
      )}
    </span>
  );
}

export function Panels({ game, roomy, covered, onLookUp }: PanelsProps): ReactNode {
  const [chosen, choose] = useState<Panel>();
  const open = chosen ?? (roomy ? 'moves' : undefined);
  const chat = useChat(game, open === 'chat');

  const content = {
    moves: <MoveList game={game} onLookUp={onLookUp} />,
    tiles: covered ? <p className="muted">These show once the rack does.</p> : <UnseenTiles view={game.view} />,
    chat: <ChatPanel game={game} messages={chat.messages} />,
  };
  const opener = (panel: Panel): object => ({
    variant: 'quiet',
    size: 'small',
    'aria-pressed': roomy ? open === panel : undefined,
    onClick: () => choose(panel),
  });

  return (
    <div className={roomy ? styles.side : undefined}>
      <div className={styles.openers}>
        <Button icon={ScrollText} {...opener('moves')}>
          <span className={roomy ? undefined : 'visually-hidden'}>Moves</span>
          {!roomy && <LastMove game={game} />}
        </Button>
        <Button icon={ShoppingBag} {...opener('tiles')}>
          {game.view.bagSize} <span className={roomy ? undefined : 'visually-hidden'}>in the bag</span>
        </Button>
        {chat.available && (
          <Button icon={MessageCircle} {...opener('chat')}>
            <span className={roomy ? undefined : 'visually-hidden'}>Chat</span>
            {chat.unread > 0 && (
              <Badge tone="warn">
                {chat.unread}
                <span className="visually-hidden"> unread</span>
              </Badge>
            )}
          </Button>
        )}
      </div>
      {open && roomy && (
        <section aria-label={TITLES[open]} className={styles.content}>
          {content[open]}
        </section>
      )}
      {open && !roomy && (
        <Dialog title={TITLES[open]} onClose={() => choose(undefined)}>
          <div className={styles.sheet}>{content[open]}</div>
        </Dialog>
      )}
    </div>
  );
}
