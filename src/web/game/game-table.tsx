import { ArrowLeft, Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GameDetails } from '../../server/api/games/schemas.ts';
import { DraftBoard } from '../draft/draft-board.tsx';
import { DragArea } from '../draft/drag.tsx';
import { Preview } from '../draft/preview.tsx';
import { Rack } from '../draft/rack.tsx';
import { TypedMove } from '../draft/typed-move.tsx';
import { useDraft } from '../draft/use-draft.ts';
import { Button, IconButton, IconLink } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { usePageTitle } from '../ui/page-title.ts';
import { useMediaQuery } from '../ui/use-media-query.ts';
import { Actions } from './actions.tsx';
import { Announcer } from './announcer.tsx';
import { GameMenu } from './game-menu.tsx';
import styles from './game-table.module.css';
import { MeaningDialog, wordsAt } from './meaning-dialog.tsx';
import { Outcome } from './outcome.tsx';
import { Panels } from './panels.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { TurnPrompt } from './turn-prompt.tsx';
import { useMoves } from './use-moves.ts';
import { deedsOf, hasResigned, nameOf, opponentsOf } from './wording.ts';

/** Room for the panels beside the board. The stylesheet has the same query. */
const ROOMY = '(min-width: 56rem) and (min-height: 34rem) and (orientation: landscape)';

export function GameTable({ game }: { game: GameDetails }): ReactNode {
  const { view } = game;
  const playing = view.status === 'playing';
  const holdsTiles = playing && !hasResigned(game);
  const roomy = useMediaQuery(ROOMY);
  const [sheet, setSheet] = useState<'menu' | 'typing'>();
  const [lookedUp, setLookedUp] = useState<readonly string[]>([]);
  const [revealedSeat, setRevealedSeat] = useState<number | null>(null);

  const covered = holdsTiles && game.passAndPlay && revealedSeat !== view.seat;
  const rackOwner = holdsTiles && !covered && view.seat !== null ? `${game.id}.${view.seat}` : null;
  const drafting = useDraft(view.ruleset, view.board, rackOwner === null ? '' : view.rack, rackOwner);
  const moves = useMoves(game, drafting);
  const lastPlay = deedsOf(game).findLast((deed) => deed.kind === 'play');
  const title = `Game with ${opponentsOf(game)}`;
  const closeSheet = (): void => setSheet(undefined);
  const sendTyped = (text: string): Promise<boolean> => moves.send({ kind: 'typed', text });
  usePageTitle(title);

  return (
    <DragArea drafting={drafting}>
      <div className={styles.table} data-ended={!playing || undefined}>
        <div className={styles.top}>
          <IconLink icon={ArrowLeft} label="Your games" href="/" />
          <h1 className={roomy ? undefined : 'visually-hidden'}>{title}</h1>
          <Scoreboard game={game} />
          <IconButton icon={Ellipsis} label="Game menu" onClick={() => setSheet('menu')} />
        </div>
        <div className={styles.board}>
          <DraftBoard
            drafting={drafting}
            lastMove={lastPlay?.tiles}
            refused={moves.wordRefused}
            onPlay={moves.playTrialTiles}
            onPickWord={(square) => setLookedUp(wordsAt(view.board, square))}
          />
        </div>
        {playing && (
          <div className={styles.hand}>
            <Preview drafting={drafting} refusal={moves.refusal}>
              <TurnPrompt game={game} covered={covered} />
            </Preview>
            {covered ? (
              <Button variant="primary" size="large" onClick={() => setRevealedSeat(view.seat)}>
                <span>Show {nameOf(game, view.seat ?? 0)}’s tiles</span>
              </Button>
            ) : (
              holdsTiles && <Rack drafting={drafting} />
            )}
          </div>
        )}
        <div className={styles.controls}>
          {!playing && <Outcome game={game} />}
          {rackOwner !== null && roomy && <TypedMove drafting={drafting} onSubmit={sendTyped} />}
          {holdsTiles && <Actions game={game} drafting={drafting} moves={moves} idle={covered} />}
        </div>
        <div className={styles.panels}>
          <Panels game={game} roomy={roomy} covered={covered} onLookUp={setLookedUp} />
        </div>
      </div>
      <Announcer game={game} covered={covered} />
      {lookedUp.length > 0 && (
        <MeaningDialog on="games" id={game.id} words={lookedUp} onClose={() => setLookedUp([])} />
      )}
      {sheet === 'menu' && (
        <GameMenu
          game={game}
          onType={rackOwner === null || roomy ? undefined : () => setSheet('typing')}
          onClose={closeSheet}
        />
      )}
      {sheet === 'typing' && (
        <Dialog title="Type a move" onClose={closeSheet}>
          <p>Your tiles: {[...view.rack].join(' ')}</p>
          <TypedMove
            drafting={drafting}
            error={moves.refusal}
            onSubmit={async (text) => {
              const taken = await sendTyped(text);
              if (taken) closeSheet();
              return taken;
            }}
          />
        </Dialog>
      )}
    </DragArea>
  );
}
