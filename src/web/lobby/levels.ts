import type { GameSummary } from '../../server/api/games/schemas.ts';

export type Level = NonNullable<GameSummary['seats'][number]['level']>;

export const LEVELS: readonly { value: Level; label: string; hint: string }[] = [
  { value: 'beginner', label: 'Beginner', hint: 'Short, everyday words' },
  { value: 'casual', label: 'Casual', hint: 'A good family player' },
  { value: 'club', label: 'Club', hint: 'Knows the odd words too' },
  { value: 'strong', label: 'Strong', hint: 'Knows every word' },
  { value: 'expert', label: 'Expert', hint: 'Also plans the endgame' },
];

const KEY = 'wordkeep.level';

// A browser that blocks storage throws on any use of it. The level is then simply not remembered.

/** The level last chosen on this device. */
export function preferredLevel(): Level {
  try {
    return LEVELS.find(({ value }) => value === localStorage.getItem(KEY))?.value ?? 'beginner';
  } catch {
    return 'beginner';
  }
}

export function rememberLevel(level: Level): void {
  try {
    localStorage.setItem(KEY, level);
  } catch {}
}
