import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import type { GameSummary, NewGame } from '../../contract/games.ts';
import { api } from '../api/client.ts';
import { useGameRequest } from '../api/games.ts';
import { ensurePlayer } from '../api/session.ts';
import { PractiseButton } from '../play/practise-button.tsx';
import { usePreferredLevel, WordListField } from '../play/setup-fields.tsx';
import { Button } from '../ui/button.tsx';
import { Checkbox, Choice, Form } from '../ui/field.tsx';
import { Page } from '../ui/page.tsx';
import { YourName } from '../ui/your-name.tsx';
import { OPPONENT_KINDS, type Opponent, OpponentFields } from './opponent-fields.tsx';

const MOST_OPPONENTS = 3;

const RULES = [
  { value: 'standard', label: 'Standard', hint: '15 × 15, real words that connect' },
  { value: 'classic', label: 'Classic', hint: '10 × 10, anything goes anywhere' },
] as const;

function labelOf(index: number): string {
  return `Player ${index + 2}`;
}

function seatOf({ kind, level, name }: Opponent, index: number): NewGame['seats'][number] {
  if (kind === 'bot') return { kind, level };
  return kind === 'local' ? { kind, name: name.trim() || labelOf(index) } : { kind };
}

export default function NewGameScreen(): ReactNode {
  const [search] = useSearchParams();
  const firstKind = OPPONENT_KINDS.find(({ value }) => value === search.get('with'))?.value ?? 'open';
  const [level] = usePreferredLevel();
  const [opponents, setOpponents] = useState<readonly Opponent[]>([{ id: 0, kind: firstKind, level, name: '' }]);
  const [name, setName] = useState('');
  const [rules, setRules] = useState<GameSummary['rules']>('standard');
  const [wordList, setWordList] = useState<string>();
  const [goFirst, setGoFirst] = useState(true);

  const create = useGameRequest(
    async () => {
      await ensurePlayer(name);
      const seats = opponents.map(seatOf);
      seats.splice(goFirst ? 0 : seats.length, 0, { kind: 'me' });
      return api.createGame({ rules, wordList, seats });
    },
    { replace: true },
  );

  function addOpponent(): void {
    const last = opponents.at(-1);
    if (last) setOpponents([...opponents, { ...last, id: last.id + 1, name: '' }]);
  }

  return (
    <Page title="New game" back={{ href: '/', label: 'Play' }} narrow>
      <Form className="panel stack" onSubmit={() => !create.isPending && create.mutate()}>
        <YourName value={name} onChange={setName} />
        {opponents.map((opponent, index) => (
          <OpponentFields
            key={opponent.id}
            label={labelOf(index)}
            opponent={opponent}
            onChange={(changed) => setOpponents(opponents.with(index, changed))}
            onRemove={opponents.length > 1 ? () => setOpponents(opponents.toSpliced(index, 1)) : undefined}
          />
        ))}
        {opponents.length < MOST_OPPONENTS && (
          <Button variant="quiet" icon={Plus} onClick={addOpponent}>
            Add a player
          </Button>
        )}
        <Choice label="Rules" value={rules} options={RULES} onChange={setRules} />
        <WordListField value={wordList} onChange={setWordList} />
        <Checkbox label="I go first" checked={goFirst} onChange={(event) => setGoFirst(event.target.checked)} />
        <Button type="submit" variant="primary" size="large" busy={create.isPending}>
          {opponents.some(({ kind }) => kind === 'open') ? 'Get the invitation' : 'Start the game'}
        </Button>
      </Form>
      <section aria-label="Practice game" className="panel stack">
        <h2>Or practise your words</h2>
        <p className="muted small">
          An unranked game against the computer, whose draws set up the words that you are learning.
        </p>
        <PractiseButton wordList={wordList} level={opponents.find(({ kind }) => kind === 'bot')?.level} />
      </section>
    </Page>
  );
}
