/** Whose work it is, and when they no longer want it. */
export interface Asker {
  /** A user's id, or any other name for a line of work. */
  readonly owner: string;
  readonly signal?: AbortSignal | undefined;
}

/** Shares a few slots among owners. An owner holds one at most, and then goes to the back of the queue. */
export class FairQueue {
  readonly #slots: number;
  readonly #holders = new Set<string>();
  /** The owners in the order of their turns, each with what starts their work, oldest first. */
  readonly #waiting = new Map<string, Set<() => void>>();

  constructor(slots: number) {
    this.#slots = slots;
  }

  /** Runs `work` in its owner's turn. If the signal comes before the turn, it throws the signal's reason instead. */
  async run<Value>(asker: Asker, work: () => Promise<Value>): Promise<Value> {
    await this.#turn(asker);
    try {
      return await work();
    } finally {
      this.#release(asker.owner);
    }
  }

  #turn({ owner, signal }: Asker): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const line = this.#waiting.get(owner) ?? new Set();
      const leaveLine = (): void => {
        signal?.removeEventListener('abort', giveUp);
        line.delete(start);
        if (line.size === 0) this.#waiting.delete(owner);
      };
      const start = (): void => {
        leaveLine();
        resolve();
      };
      const giveUp = (): void => {
        leaveLine();
        reject(signal?.reason);
      };
      signal?.addEventListener('abort', giveUp);
      this.#waiting.set(owner, line.add(start));
      this.#fillSlots();
    });
  }

  #release(owner: string): void {
    this.#holders.delete(owner);
    const line = this.#waiting.get(owner);
    this.#waiting.delete(owner);
    if (line) this.#waiting.set(owner, line);
    this.#fillSlots();
  }

  #fillSlots(): void {
    for (const [owner, [start]] of this.#waiting) {
      if (this.#holders.size >= this.#slots) return;
      if (this.#holders.has(owner)) continue;
      this.#holders.add(owner);
      start?.();
    }
  }
}
