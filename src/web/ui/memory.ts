interface Memory {
  readonly get: (key: string) => string | null;
  readonly set: (key: string, value: string) => void;
}

/** A browser that blocks storage throws on any use of it, as does a full one. Nothing is remembered then. */
function memoryIn(storage: () => Storage): Memory {
  return {
    get(key) {
      try {
        return storage().getItem(`wordkeep.${key}`);
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        storage().setItem(`wordkeep.${key}`, value);
      } catch {}
    },
  };
}

export const deviceMemory: Memory = memoryIn(() => localStorage);

/** Outlasts a reload but not the tab, which suits what the next user of a shared computer must not find. */
export const tabMemory: Memory = memoryIn(() => sessionStorage);
