import { useState } from 'react';
import { deviceMemory } from './memory.ts';

export type Preference<Value> = [value: Value, choose: (value: Value) => void];

/** A choice among a few values, which this device remembers. */
export function usePreference<Value extends string | boolean>(
  key: string,
  allowed: readonly Value[],
  usual: Value,
): Preference<Value> {
  const [value, setValue] = useState(() => allowed.find((one) => String(one) === deviceMemory.get(key)) ?? usual);
  function choose(chosen: Value): void {
    setValue(chosen);
    deviceMemory.set(key, String(chosen));
  }
  return [value, choose];
}
