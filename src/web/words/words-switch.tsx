import type { ReactNode } from 'react';
import { Choice } from '../ui/field.tsx';

/** Those within the user's reach, or the whole list. */
export type Words = 'known' | 'all';

const OPTIONS = [
  { value: 'known', label: 'Words you know' },
  { value: 'all', label: 'All words' },
] as const;

interface WordsSwitchProps {
  readonly label: string;
  readonly words: Words;
  readonly onWords: (words: Words) => void;
}

export function WordsSwitch({ label, words, onWords }: WordsSwitchProps): ReactNode {
  return <Choice label={label} value={words} options={OPTIONS} onChange={onWords} />;
}
