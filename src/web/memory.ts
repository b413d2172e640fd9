import { useState } from 'react';

export interface Memory {
  readonly get: (key: string) => string | null;
  /** `null` forgets. Returns whether the value will outlast a reload. */
  readonly set: (key: string, value: string | null) => boolean;
  readonly forgetAll: (keyStart: string) => void;
}

const PREFIX = 'wordkeep.';

/** A browser that blocks storage throws on any use of it, as does a full one. A value then lasts as long as the page. */
function memoryIn(storage: () => Storage): Memory {
  const unstored = new Map<string, string>();

  function attempt<Value>(use: (storage: Storage) => Value): Value | null {
    try {
      return use(storage());
    } catch {
      return null;
    }
  }

  function set(key: string, value: string | null): boolean {
    unstored.delete(key);
    attempt((stored) => stored.removeItem(PREFIX + key));
    if (value === null || attempt((stored) => stored.setItem(PREFIX + key, value)) !== null) return true;
    unstored.set(key, value);
    return false;
  }

  return {
    get: (key) => unstored.get(key) ?? attempt((stored) => stored.getItem(PREFIX + key)),
    set,
    forgetAll(keyStart) {
      const ours = attempt(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
      const keys = [...unstored.keys(), ...ours.map((key) => key.slice(PREFIX.length))];
      for (const key of keys) if (key.startsWith(keyStart)) set(key, null);
    },
  };
}

export const deviceMemory: Memory = memoryIn(() => localStorage);

/** Outlasts a reload but not the tab, which suits what the next user of a shared computer must not find. */
export const tabMemory: Memory = memoryIn(() => sessionStorage);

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
