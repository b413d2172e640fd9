import { type Arc, endsWord, firstLetter, follow, lettersAfter, type WordGraph } from './word-graph.ts';

const ANY_LETTER = '?';
const ANY_RUN = '*';

/** The words that use all of `letters`, or with `partial` any two or more of them. `?` is a blank. */
export function findAnagrams(graph: WordGraph, letters: string, partial: boolean): string[] {
  const held = graph.alphabet.map((letter) => letters.split(letter).length - 1);
  const found: string[] = [];
  const visit = (arc: Arc, word: string, blanks: number): void => {
    if (endsWord(arc) && (partial ? word.length >= 2 : word.length === letters.length)) found.push(word);
    for (let rest = lettersAfter(graph.cells, arc); rest !== 0; rest &= rest - 1) {
      const letter = firstLetter(rest);
      // A blank is spent only where the letter itself has run out, so that no word is reached twice.
      const left = held[letter] ?? 0;
      if (left <= 0 && blanks === 0) continue;
      held[letter] = left - 1;
      visit(follow(graph.cells, arc, letter), word + graph.alphabet[letter], left > 0 ? blanks : blanks - 1);
      held[letter] = left;
    }
  };
  visit(graph.root, '', letters.split(ANY_LETTER).length - 1);
  return found;
}

/**
 * The words that fit a pattern, in which `?` is any letter and `*` any run of letters, or none. All the ways to match
 * advance together, so no pattern costs more than one walk through the graph.
 */
export function findMatches(graph: WordGraph, starredPattern: string): string[] {
  const pattern = starredPattern.replace(/\*+/g, ANY_RUN);
  const found: string[] = [];
  const reach = (places: number[], place: number): void => {
    if (!places.includes(place)) places.push(place);
    if (pattern[place] === ANY_RUN) reach(places, place + 1);
  };
  const visit = (arc: Arc, word: string, places: readonly number[]): void => {
    if (endsWord(arc) && places.includes(pattern.length)) found.push(word);
    for (let rest = lettersAfter(graph.cells, arc); rest !== 0; rest &= rest - 1) {
      const index = firstLetter(rest);
      const letter = graph.alphabet[index];
      const next: number[] = [];
      for (const place of places) {
        if (pattern[place] === ANY_RUN) reach(next, place);
        else if (pattern[place] === ANY_LETTER || pattern[place] === letter) reach(next, place + 1);
      }
      if (next.length > 0) visit(follow(graph.cells, arc, index), word + letter, next);
    }
  };
  const start: number[] = [];
  reach(start, 0);
  visit(graph.root, '', start);
  return found;
}
