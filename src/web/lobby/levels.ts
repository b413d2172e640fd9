import type { GameSummary } from '../../server/api/games/schemas.ts';
import { deviceMemory } from '../ui/memory.ts';

export type Level = NonNullable<GameSummary['seats'][number]['level']>;

export const LEVELS: readonly { value: Level; label: string; hint: string }[] = [
  { value: 'beginner', label: 'Beginner', hint: 'Short, everyday words' },
  { value: 'casual', label: 'Casual', hint: 'A good family player' },
  { value: 'club', label: 'Club', hint: 'Knows the odd words too' },
  { value: 'strong', label: 'Strong', hint: 'Knows every word' },
  { value: 'expert', label: 'Expert', hint: 'Also plans the endgame' },
];

/** The level last chosen on this device. */
export function preferredLevel(): Level {
  return LEVELS.find(({ value }) => value === deviceMemory.get('level'))?.value ?? 'beginner';
}

export function rememberLevel(level: Level): void {
  deviceMemory.set('level', level);
}
