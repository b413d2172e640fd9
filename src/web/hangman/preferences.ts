import { DIFFICULTIES, type Difficulty } from '../../hangman/difficulty.ts';
import { PICTURES, type Picture } from '../../hangman/picture.ts';
import { type Preference, usePreference } from '../memory.ts';

export function usePicture(): Preference<Picture> {
  return usePreference('hangman-picture', PICTURES, 'snowman');
}

export function useDifficulty(): Preference<Difficulty> {
  return usePreference('hangman-difficulty', DIFFICULTIES, 'easy');
}
