import {
  ClipboardPaste,
  Download,
  Ellipsis,
  Layers,
  ListChecks,
  Pencil,
  Plus,
  Share2,
  Trash2,
  WholeWord,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import type { DeckView } from '../../contract/decks.ts';
import { counted } from '../../core/text.ts';
import { api } from '../api/client.ts';
import { useDeck, usePlayableDecks } from '../api/study.ts';
import { BuryDialog } from '../cards/bury-dialog.tsx';
import { DueCounts, TodayHeading } from '../cards/due-counts.tsx';
import { NewNoteDialog } from '../cards/note-dialog.tsx';
import { Button, ButtonLink, IconButton } from '../ui/button.tsx';
import { ConfirmRequest, Dialog } from '../ui/dialog.tsx';
import { Page } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { toast } from '../ui/toast.tsx';
import { DeckNameDialog } from './deck-name-dialog.tsx';
import { DeckOrigin } from './deck-origin.tsx';
import styles from './decks.module.css';
import { NoteList } from './note-list.tsx';
import { ExportDialog, ShareDialog } from './share-and-export.tsx';

export default function DeckScreen(): ReactNode {
  const { deckId } = useParams<{ deckId: string }>();
  return <Loaded query={useDeck(deckId)}>{(deck) => <DeckPage deck={deck} />}</Loaded>;
}

function DeckPage({ deck }: { deck: DeckView }): ReactNode {
  const [dialog, setDialog] = useState<'add' | 'share' | 'more' | 'rename' | 'bury' | 'export' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const adding = (
    <>
      <Button icon={Plus} variant={deck.cards === 0 ? 'primary' : 'secondary'} onClick={() => setDialog('add')}>
        Add a card
      </Button>
      <ButtonLink icon={ClipboardPaste} href={`/import?deck=${deck.id}`}>
        Paste or import
      </ButtonLink>
    </>
  );

  return (
    <Page
      title={deck.name}
      lead={
        <>
          {counted(deck.cards, 'card')}
          {deck.special === 'missed-words' && (
            <>
              {' '}
              · <Link href="/kept-words">See and manage kept words</Link>
            </>
          )}
        </>
      }
      back={{ href: '/study', label: 'Your decks' }}
      actions={
        <>
          <Button icon={Share2} onClick={() => setDialog('share')}>
            Share
          </Button>
          <IconButton icon={Download} label="Export" onClick={() => setDialog('export')} />
          <IconButton icon={Ellipsis} label="More" onClick={() => setDialog('more')} />
        </>
      }
    >
      {deck.origin && <DeckOrigin {...deck.origin} />}
      {deck.cards === 0 ? (
        <EmptyState word="EMPTY" title="No cards yet" action={adding}>
          Write them one at a time, or paste a whole list.
        </EmptyState>
      ) : (
        <>
          <WaysToStudy deck={deck} />
          <NoteList deckId={deck.id} actions={adding} />
        </>
      )}
      {dialog === 'more' && (
        <Dialog title={deck.name} onClose={close}>
          <div className="stack">
            <Button icon={Pencil} onClick={() => setDialog('rename')}>
              Rename
            </Button>
            <Button icon={Layers} onClick={() => setDialog('bury')}>
              Cards of one note
            </Button>
            <Button icon={Trash2} variant="danger" onClick={() => setDialog('delete')}>
              Delete the deck
            </Button>
          </div>
        </Dialog>
      )}
      {dialog === 'add' && <NewNoteDialog deckId={deck.id} onClose={close} />}
      {dialog === 'share' && <ShareDialog deck={deck} onClose={close} />}
      {dialog === 'export' && <ExportDialog deckId={deck.id} onClose={close} />}
      {dialog === 'rename' && <DeckNameDialog deck={deck} onClose={close} />}
      {dialog === 'bury' && <BuryDialog deck={deck} onClose={close} />}
      {dialog === 'delete' && <DeleteDeck deck={deck} onClose={close} />}
    </Page>
  );
}

function WaysToStudy({ deck }: { deck: DeckView }): ReactNode {
  // Most decks do, so the button is there while the answer is on its way.
  const playsHangman = usePlayableDecks(deck.id).data?.length !== 0;
  return (
    <div className={styles.today}>
      <TodayHeading due={deck.due} held={deck.held}>
        <DueCounts counts={deck.counts} />
      </TodayHeading>
      <div className={styles.ways}>
        {deck.due > 0 && (
          <ButtonLink variant="primary" href={`/study/${deck.id}`}>
            Study now
          </ButtonLink>
        )}
        <ButtonLink icon={ListChecks} href={`/decks/${deck.id}/round`}>
          Scored round
        </ButtonLink>
        {playsHangman && (
          <ButtonLink icon={WholeWord} href={`/hangman?deck=${deck.id}`}>
            Hangman
          </ButtonLink>
        )}
      </div>
    </div>
  );
}

function DeleteDeck({ deck, onClose }: { deck: DeckView; onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  async function remove(): Promise<void> {
    await api.deleteDeck({ deckId: deck.id });
    toast(`${deck.name} is deleted.`);
    navigate('/study', { replace: true });
  }
  return (
    <ConfirmRequest title={`Delete ${deck.name}?`} action="Delete" danger send={remove} onClose={onClose}>
      This deletes {counted(deck.cards, 'card')} and the record of your reviews, for good. To keep a copy, export the
      deck first.
    </ConfirmRequest>
  );
}
