import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { WordLists } from '../../contract/games.ts';
import { api } from '../api/client.ts';
import { Select } from '../ui/field.tsx';

interface WordListFieldProps {
  /** The id of a list; none stands for the shipped one. */
  readonly value: string | undefined;
  readonly onChange: (id: string) => void;
}

/** Shows only where the server offers a choice. */
export function WordListField({ value, onChange }: WordListFieldProps): ReactNode {
  const { data } = useQuery({ queryKey: ['word-lists'], queryFn: () => api.get<WordLists>('/word-lists') });
  if (!data || data.wordLists.length < 2) return null;
  return (
    <Select label="Word list" value={value} onChange={(event) => onChange(event.target.value)}>
      {data.wordLists.map(({ id, name, size }) => (
        <option key={id} value={id}>
          {name} ({size.toLocaleString('en-US')} words)
        </option>
      ))}
    </Select>
  );
}
