import { useMutation } from '@tanstack/react-query';
import { Eye, Layers } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AnalysisDetails } from '../../contract/analyses.ts';
import { counted } from '../../core/text.ts';
import { api } from '../api/client.ts';
import { keptWordsChanged, useLatestKept } from '../api/keeping.ts';
import { PractiseButton } from '../play/practise-button.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import { ConfirmRequest } from '../ui/dialog.tsx';
import { KeepingSwitch } from '../words/keeping-switch.tsx';
import { KeptWordList } from '../words/kept-word-list.tsx';
import { BoardCardsHere } from './board-cards-here.tsx';
import { givesAway, type Judging } from './judging.ts';
import styles from './overview.module.css';
import { tellOrigin, turnHref } from './wording.ts';

export function KeptHere({ judging }: { judging: Judging }): ReactNode {
  const { details } = judging;
  const { id, gameId, kept } = details;
  const deckId = useLatestKept().data?.deckId;
  const [showsAll, setShowsAll] = useState(false);
  const again = kept.filter((word) => word.again).length;
  const added = kept.length - again;
  const hidden = kept.filter((word) => givesAway(judging, word));
  const words = kept
    .filter((word) => showsAll || !hidden.includes(word))
    .map((word) => ({
      ...word,
      turn: { href: turnHref(id, word.turnNumber), label: tellOrigin(word) },
    }));
  return (
    <section aria-label="Words kept" className={`panel ${styles.panel}`}>
      <div className="row spread">
        <h2>
          {added > 0 ? `${counted(added, 'word')} kept` : 'No new words'}
          {again > 0 && `, ${again} missed again`}
        </h2>
        {kept.length + details.boardCards.length > 0 && deckId && (
          <ButtonLink size="small" icon={Layers} href={`/study/${deckId}`}>
            Study now
          </ButtonLink>
        )}
      </div>
      <KeptWordList words={words} />
      {hidden.length > 0 && (
        <Button size="small" icon={Eye} aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Hide' : 'Show'} {counted(hidden.length, 'word')} from the puzzles
        </Button>
      )}
      {deckId && <PractiseButton size="small" />}
      <p className="muted small">To keep any other word, tap it on the board.</p>
      <BoardCardsHere details={details} />
      <KeepingSwitch />
      {!gameId && <NotMe details={details} />}
    </section>
  );
}

function NotMe({ details: { id, review, yourSeats } }: { details: AnalysisDetails }): ReactNode {
  const [asking, setAsking] = useState(false);
  const names = yourSeats.map((seat) => review.players[seat]?.name).join(' or ');
  return (
    <div className="row">
      <Button size="small" onClick={() => setAsking(true)}>
        I am not {names}
      </Button>
      {asking && (
        <ConfirmRequest
          title="Choose your player again?"
          action="Choose again"
          send={() => api.undoKeepFromUpload({ id }).then(keptWordsChanged)}
          onClose={() => setAsking(false)}
        >
          The game leaves your progress, and its cards go, except those that you have studied.
        </ConfirmRequest>
      )}
    </div>
  );
}

/** A file does not say which of its players uploaded it. */
export function WhichPlayer({ details: { id, review } }: { details: AnalysisDetails }): ReactNode {
  const keep = useMutation({ mutationFn: (seat: number) => api.keepFromUpload({ id, seat }).then(keptWordsChanged) });
  return (
    <section className={`panel ${styles.panel}`}>
      <h2>Did you play in this game?</h2>
      <p className="muted small">The best words you missed become cards.</p>
      <div className="row">
        {review.players.map(({ name }, seat) => (
          <Button key={seat} busy={keep.isPending} onClick={() => keep.mutate(seat)}>
            I am {name}
          </Button>
        ))}
      </div>
    </section>
  );
}
