import { useState } from 'react';
import { DIFFICULTIES, type Difficulty } from '../../hangman/difficulty.ts';
import { PICTURES, type Picture } from '../../hangman/picture.ts';

type Preference<Value> = [Value, (value: Value) => void];

export function usePicture(): Preference<Picture> {
  return usePreference('hangman-picture', PICTURES, 'snowman');
}

export function useDifficulty(): Preference<Difficulty> {
  return usePreference('hangman-difficulty', DIFFICULTIES, 'easy');
}

/** Remembered on this device, where the browser allows storage, and otherwise for as long as the screen is open. */
function usePreference<Value extends string>(key: string, allowed: readonly Value[], usual: Value): Preference<Value> {
  const [value, setValue] = useState(() => {
    try {
      return allowed.find((one) => one === localStorage.getItem(key)) ?? usual;
    } catch {
      return usual;
    }
  });
  const choose = (chosen: Value): void => {
    setValue(chosen);
    try {
      localStorage.setItem(key, chosen);
    } catch {
      // Storage is blocked or full.
    }
  };
  return [value, choose];
}
