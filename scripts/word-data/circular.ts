import type { Inflection } from './inflections.ts';
import type { Sense } from './wordnet.ts';

/** Words that frame a gloss, and say nothing of what a word means. */
const FRAME = new Set(
  `a about act action again an anew and another any anyone are as at be become being belonging by capable cause
  character characteristic characterized condition consisting containing degree derived especially etc for form from
  full get given has have having in into is it its kind like made make making manner marked nature not of on one or
  perform person pertaining process produced property provided quality related relating resembling result same
  someone something somewhat sort state that the thing to typical used way which who with without`.split(/\s+/),
);

export interface Dictionary {
  readonly senses: ReadonlyMap<string, readonly Sense[]>;
  readonly inflections: ReadonlyMap<string, readonly Inflection[]>;
  readonly isEveryday: (word: string) => boolean;
}

/**
 * A sense that someone who lacks the word can learn from. "One who holds a feu" is one already, and so is "in a quick
 * manner", since QUICK is an everyday word. "One who hews" gains the meaning of HEW, or is dropped if that has none.
 */
export function withoutCircle(word: string, whole: Sense, dictionary: Dictionary): Sense | undefined {
  const sense = { ...whole, gloss: withoutAsides(word, whole.gloss) };
  if (!isCircular(word, sense)) return sense;
  for (const root of contentOf(sense.gloss)) {
    const bases = [{ base: root, partOfSpeech: undefined }, ...(dictionary.inflections.get(root) ?? [])];
    for (const { base, partOfSpeech } of bases) {
      if (base !== word && dictionary.isEveryday(base)) return sense;
      const plain = dictionary.senses
        .get(base)
        ?.filter((other) => !isCircular(base, other) && !uses(other.gloss, word));
      const meant = plain?.find((other) => other.partOfSpeech === partOfSpeech) ?? plain?.[0];
      if (meant) return { ...sense, gloss: `${sense.gloss} (${base.toUpperCase()}: ${meant.gloss.split(';')[0]})` };
    }
  }
  return undefined;
}

/** Drops the brackets and clauses that use the word itself, as long as one clause is left to explain it. */
function withoutAsides(word: string, gloss: string): string {
  const clauses = gloss.replace(/;? ?\([^()]*\)/g, (aside) => (uses(aside, word) ? '' : aside)).split(/; (?![^(]*\))/);
  const plain = clauses.filter((clause) => !uses(clause, word));
  // After a noun's first clause come remarks, and after a verb's, other ways to say it.
  const isExplained = plain[0] === clauses[0] || (plain.length > 0 && clauses.every((one) => one.length < 45));
  return (isExplained ? plain : clauses).join('; ').trim() || gloss;
}

function isCircular(word: string, sense: Sense): boolean {
  const content = contentOf(sense.gloss);
  return content.length > 0 && content.every((other) => areKin(word, other));
}

function uses(text: string, word: string): boolean {
  return contentOf(text).some((other) => other === word || other === `${word}s`);
}

function contentOf(gloss: string): string[] {
  return (gloss.toLowerCase().match(/[a-z]{2,}/g) ?? []).filter((word) => !FRAME.has(word));
}

/** Whether two words share a root, to judge by their spelling. */
function areKin(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  const stem = short.slice(0, Math.max(3, Math.min(5, short.length - 1)));
  return long.startsWith(stem) || (short.length > 3 && long.endsWith(short));
}
