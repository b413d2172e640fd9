import { useMutation } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { counted } from '../../core/text.ts';
import type { ReviewDetails } from '../../server/api/keeping/schemas.ts';
import { api } from '../api/client.ts';
import { keptWordsChanged } from '../keeping/kept-queries.ts';
import { KeptWordList } from '../keeping/kept-word-list.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Choice } from '../ui/field.tsx';
import { TopBar } from '../ui/page.tsx';
import { Notice } from '../ui/states.tsx';
import styles from './review.module.css';
import { ReviewBoard } from './review-board.tsx';
import { ScoreChart } from './score-chart.tsx';
import { turnHref } from './wording.ts';

type Props = { details: ReviewDetails };

export function Overview({ details }: Props): ReactNode {
  const { id, gameId, title, review } = details;
  const last = review.turns.at(-1);
  const back = gameId ? { href: `/games/${gameId}`, label: 'The game' } : { href: '/reviews', label: 'Game files' };
  return (
    <>
      <TopBar title={`Review: ${title}`} back={back} />
      <div className={styles.split} data-overview>
        {last && (
          <ReviewBoard
            details={details}
            board={last.board}
            move={last.withdrawn ? undefined : last.played}
            mark="last"
          />
        )}
        <div className={styles.side}>
          {review.warnings.map((warning) => (
            <Notice key={warning} tone="warn">
              {warning}
            </Notice>
          ))}
          {details.yourSeats.length > 0 ? <KeptHere details={details} /> : !gameId && <WhichPlayer details={details} />}
          <KeyTurns details={details} />
          {last && (
            <ButtonLink icon={ChevronRight} href={turnHref(id, 1)}>
              Step through all {counted(review.turns.length, 'turn')}
            </ButtonLink>
          )}
          <ScoreChart review={review} />
        </div>
      </div>
    </>
  );
}

function KeptHere({ details: { id, kept } }: Props): ReactNode {
  const words = kept.map((word) => ({
    ...word,
    turn: { href: turnHref(id, word.turnNumber), label: `See it on turn ${word.turnNumber}` },
  }));
  return (
    <section aria-label="Words kept" className={`panel ${styles.panel}`}>
      <div className="row spread">
        <h2>{kept.length > 0 ? `${counted(kept.length, 'word')} kept` : 'No words kept'}</h2>
        {kept.length > 0 && (
          <ButtonLink variant="primary" size="small" href="/study/all">
            Study now
          </ButtonLink>
        )}
      </div>
      <KeptWordList words={words} />
      <p className="muted small">
        Tap any word on the board to keep it. <Link href="/kept-words">Manage kept words</Link>
      </p>
    </section>
  );
}

function WhichPlayer({ details: { id, review } }: Props): ReactNode {
  const keep = useMutation({
    mutationFn: (seat: number) => api.post(`/reviews/${id}/keep`, { seat }).then(keptWordsChanged),
  });
  return (
    <section className={`panel ${styles.panel}`}>
      <h2>Did you play in this game?</h2>
      <p className="muted small">The best words you missed become cards.</p>
      <div className="row">
        {[...review.players.entries()].map(([seat, { name }]) => (
          <Button key={seat} busy={keep.isPending} onClick={() => keep.mutate(seat)}>
            I am {name}
          </Button>
        ))}
      </div>
    </section>
  );
}

function KeyTurns({ details: { id, review, yourSeats } }: Props): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const seat = chosen ?? `${yourSeats[0] ?? 0}`;
  const player = review.players[Number(seat)];
  const options = review.players.map(({ name }, index) => ({ value: `${index}`, label: name }));
  if (!player) return null;
  return (
    <section aria-label="Turns that mattered most" className={`panel ${styles.panel}`}>
      <h2>Turns that mattered most</h2>
      <Choice label="Whose turns" hideLabel value={seat} options={options} onChange={setChosen} />
      <ol className={`plain-list ${styles.keyTurns}`}>
        {player.keyTurns.map(({ number, text }) => (
          <li key={number}>
            <Link href={turnHref(id, number)}>
              <b>Turn {number}</b>
              <span>{text}</span>
              <ChevronRight size={18} />
            </Link>
          </li>
        ))}
      </ol>
      <p className="muted small">
        {player.judgedTurns === 0
          ? 'No turn of theirs could be judged.'
          : `On average ${(player.equityLoss / player.judgedTurns).toFixed(1)} points a turn short of the best, over ${counted(player.judgedTurns, 'turn')}.`}
      </p>
    </section>
  );
}
