/** A run of characters that the other text has too, or lacks. */
export interface Span {
  readonly text: string;
  readonly same: boolean;
}

export interface Difference {
  readonly typed: readonly Span[];
  readonly expected: readonly Span[];
}

/** The fewest insertions, deletions, replacements and swaps of neighbours that turn one sequence into the other. */
export function editDistance(a: readonly string[], b: readonly string[]): number {
  const width = b.length + 1;
  const table = new Uint16Array((a.length + 1) * width);
  const at = (i: number, j: number): number => table[i * width + j] ?? 0;
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      table[i * width + j] =
        i === 0 || j === 0
          ? i + j
          : Math.min(
              at(i - 1, j) + 1,
              at(i, j - 1) + 1,
              at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1),
              swapped ? at(i - 2, j - 2) + 1 : Number.POSITIVE_INFINITY,
            );
    }
  }
  return at(a.length, b.length);
}

/** Marks what lies outside the longest common subsequence of two texts, whose characters compare through `fold`. */
export function difference(typed: string, expected: string, fold: (character: string) => string): Difference {
  const [left, right] = [characters(typed), characters(expected)];
  const [a, b] = [left.map(fold), right.map(fold)];
  const width = b.length + 1;
  const table = new Uint16Array((a.length + 1) * width);
  const common = (i: number, j: number): number => table[i * width + j] ?? 0;
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      table[i * width + j] = a[i] === b[j] ? common(i + 1, j + 1) + 1 : Math.max(common(i + 1, j), common(i, j + 1));
    }
  }

  const [sharedLeft, sharedRight] = [new Set<number>(), new Set<number>()];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) {
      sharedLeft.add(i++);
      sharedRight.add(j++);
    } else if (common(i + 1, j) >= common(i, j + 1)) i++;
    else j++;
  }
  return { typed: spans(left, sharedLeft), expected: spans(right, sharedRight) };
}

/** A mark stays with its letter. */
function characters(text: string): string[] {
  return text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

function spans(text: readonly string[], shared: ReadonlySet<number>): Span[] {
  const result: { text: string; same: boolean }[] = [];
  for (const [index, character] of text.entries()) {
    const last = result.at(-1);
    if (last?.same === shared.has(index)) last.text += character;
    else result.push({ text: character, same: shared.has(index) });
  }
  return result;
}
