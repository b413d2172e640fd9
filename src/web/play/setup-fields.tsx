import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { GameSummary } from '../../contract/games.ts';
import { api } from '../api/client.ts';
import { useUser } from '../api/session.ts';
import { type Preference, usePreference } from '../memory.ts';
import { Select } from '../ui/field.tsx';

/** `greedy` is a yardstick for programs, and no opponent to offer a person. */
export type Level = Exclude<GameSummary['seats'][number]['level'], 'greedy' | null>;

const DESCRIPTIONS: Readonly<Record<Level, string>> = {
  beginner: 'Beginner: easy words, low scores',
  casual: 'Casual: a good family player',
  club: 'Club: knows the odd words too',
  strong: 'Strong: knows every word',
  expert: 'Expert: also plans the endgame',
  master: 'Master: looks ahead, and plays to win',
};

const LEVELS = Object.keys(DESCRIPTIONS) as Level[];

/** The level last chosen on this device. */
export function usePreferredLevel(): Preference<Level> {
  return usePreference('level', LEVELS, 'beginner');
}

export function LevelSelect(props: { label: string; value: Level; onChange: (level: Level) => void }): ReactNode {
  return <Select {...props} hideLabel options={LEVELS.map((level) => [level, DESCRIPTIONS[level]])} />;
}

/** The list of the player's latest game. There is none for a visitor, who gets the shipped one. */
export function useUsualWordList(): { id: string | undefined; isKnown: boolean } {
  const user = useUser();
  const usual = useQuery({
    queryKey: ['word-lists', 'usual'],
    queryFn: () => api.usualWordList(),
    enabled: user !== null,
  });
  return { id: usual.data?.id, isKnown: !usual.isLoading };
}

interface WordListFieldProps {
  /** The id of a list; none stands for the shipped one. */
  readonly value: string | undefined;
  readonly onChange: (id: string) => void;
}

/** Shows only where the server offers a choice. */
export function WordListField({ value, onChange }: WordListFieldProps): ReactNode {
  const { data } = useQuery({ queryKey: ['word-lists'], queryFn: () => api.listWordLists() });
  if (!data || data.wordLists.length < 2) return null;
  const options = data.wordLists.map(
    ({ id, name, size }) => [id, `${name} (${size.toLocaleString('en-US')} words)`] as const,
  );
  return <Select label="Word list" value={value} options={options} onChange={onChange} />;
}
