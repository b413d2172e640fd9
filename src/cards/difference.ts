import { diffArrays } from 'diff';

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
  const changes = diffArrays(left.map(fold), right.map(fold));
  const spans = (text: string[], other: 'added' | 'removed'): Span[] => {
    const found: Span[] = [];
    for (const { count, added, removed } of changes.filter((change) => !change[other])) {
      const same = !added && !removed;
      const before = found.at(-1)?.same === same ? found.pop()?.text : '';
      found.push({ text: before + text.splice(0, count).join(''), same });
    }
    return found;
  };
  return { typed: spans(left, 'added'), expected: spans(right, 'removed') };
}

/** A mark stays with its letter. */
function characters(text: string): string[] {
  return text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}
