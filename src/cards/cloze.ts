interface Deletion {
  /** Anki lets one deletion belong to several cards: `{{c1,2::…}}`. */
  readonly numbers: readonly number[];
  readonly parts: readonly ClozePart[];
  readonly hint: string;
}

export type ClozePart = string | Deletion;

/** Deeper openings are read as text, which keeps every walk over the parts shallow. */
const MAX_NESTING = 8;

/** A backslash, `$`, `^` or `_` this near before a brace makes it part of a formula. */
const MATHS_REACH = 200;

interface OpenDeletion {
  readonly opening: string;
  readonly numbers: number[];
  readonly parts: ClozePart[];
  /** Kept up as text is added, since reading the text again at every `}}` would be quadratic. */
  tail: Tail;
}

/** The state of a deletion's text since its last nested deletion. */
interface Tail {
  openBraces: number;
  afterBackslash: boolean;
  sinceMaths: number;
}

function newTail(): Tail {
  return { openBraces: 0, afterBackslash: false, sinceMaths: MATHS_REACH };
}

/** Splits text at its `{{c1::text::hint}}` deletions, which may nest. One that is never closed stays as text. */
export function parseCloze(text: string): ClozePart[] {
  const root: OpenDeletion = { opening: '', numbers: [], parts: [], tail: newTail() };
  const open: OpenDeletion[] = [];
  for (const [index, piece] of text.split(/(\{\{c[1-9]\d{0,2}(?:,[1-9]\d{0,2}){0,20}::|\}{2,})/).entries()) {
    const isMark = index % 2 === 1;
    if (isMark && piece.startsWith('{') && open.length < MAX_NESTING) {
      open.push({ opening: piece, numbers: piece.slice(3, -2).split(',').map(Number), parts: [], tail: newTail() });
    } else if (isMark && piece.startsWith('}')) {
      closeDeletions(piece.length, open, root);
    } else {
      append(open.at(-1) ?? root, piece);
    }
  }
  for (const unclosed of open) for (const part of [unclosed.opening, ...unclosed.parts]) append(root, part);
  return root.parts;
}

/** Braces first close those opened inside the deletion, so that `{{c1::x^{2}}}` hides `x^{2}`. */
function closeDeletions(braces: number, open: OpenDeletion[], root: OpenDeletion): void {
  let left = braces;
  for (let inner = open.at(-1); inner && left >= 2; inner = open.at(-1)) {
    const own = Math.min(left, inner.tail.openBraces);
    // Outside maths, a lone opening brace is only a character, and must not hold the deletion open.
    const kept = left - own >= 2 || inner.tail.sinceMaths < MATHS_REACH ? own : left - 2;
    append(inner, '}'.repeat(kept));
    left -= kept;
    if (left < 2) break;
    open.pop();
    append(open.at(-1) ?? root, close(inner));
    left -= 2;
  }
  append(open.at(-1) ?? root, '}'.repeat(left));
}

/** The hint follows the last `::`, so an empty one lets the text hold `::` itself: `{{c1::std::vector::}}`. */
function close({ numbers, parts }: OpenDeletion): Deletion {
  const last = parts.at(-1);
  const at = typeof last === 'string' ? last.lastIndexOf('::') : -1;
  if (typeof last !== 'string' || at < 0) return { numbers, parts, hint: '' };
  return { numbers, parts: [...parts.slice(0, -1), last.slice(0, at)], hint: last.slice(at + 2) };
}

function append(deletion: OpenDeletion, part: ClozePart): void {
  const { parts } = deletion;
  const last = parts.at(-1);
  if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
  else if (part !== '') parts.push(part);
  if (deletion.opening === '') return;
  if (typeof part === 'string') advance(deletion.tail, part);
  else deletion.tail = newTail();
}

function advance(tail: Tail, text: string): void {
  for (const character of text) {
    if (!tail.afterBackslash && character === '{') tail.openBraces++;
    if (!tail.afterBackslash && character === '}' && tail.openBraces > 0) tail.openBraces--;
    tail.afterBackslash = !tail.afterBackslash && character === '\\';
    tail.sinceMaths = '\\$^_'.includes(character) ? 0 : tail.sinceMaths + 1;
  }
}

function deletions(parts: readonly ClozePart[]): Deletion[] {
  return parts.flatMap((part) => (typeof part === 'string' ? [] : [part, ...deletions(part.parts)]));
}

/** The cloze numbers that a text uses, in ascending order. */
export function clozeNumbers(text: string): number[] {
  if (!text.includes('{{c')) return [];
  return [...new Set(deletions(parseCloze(text)).flatMap(({ numbers }) => numbers))].sort((a, b) => a - b);
}

/** The text with every deletion filled in, except that `draw` decides how those of `number` appear. */
export function fillCloze(text: string, number: number, draw: (answer: string, hint: string) => string): string {
  const fill = (parts: readonly ClozePart[]): string =>
    parts
      .map((part) => {
        if (typeof part === 'string') return part;
        return part.numbers.includes(number) ? draw(fill(part.parts), part.hint) : fill(part.parts);
      })
      .join('');
  return fill(parseCloze(text));
}

/** What the card of `number` hides, in order. */
export function clozeAnswers(text: string, number: number): string[] {
  const answers: string[] = [];
  fillCloze(text, number, (answer) => {
    answers.push(answer);
    return answer;
  });
  return answers;
}
