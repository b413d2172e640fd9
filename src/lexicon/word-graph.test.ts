import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { endsWord, follow, turn, type WordGraph } from './word-graph.ts';
import { buildWordGraph } from './word-graph-builder.ts';
import { wordGraphFromBytes, wordGraphToBytes } from './word-graph-bytes.ts';

const POLISH = [...'AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ'];
const anyWord = fc.string({ unit: fc.constantFrom(...'AĄBŻ'), minLength: 1, maxLength: 5 });

function hasFromInside(graph: WordGraph, word: string, split: number) {
  const step = (arc: number, letter: string) => follow(graph.cells, arc, graph.indexOf(letter));
  const start = [...word.slice(0, split)].reduceRight(step, graph.innerRoot);
  return endsWord(split === word.length ? start : [...word.slice(split)].reduce(step, turn(graph.cells, start)));
}

describe('a word graph', () => {
  it('holds exactly its words, read from the start or from any letter', () => {
    fc.assert(
      fc.property(fc.array(anyWord, { maxLength: 60 }), fc.array(anyWord), (words, others) => {
        const graph = buildWordGraph(words, POLISH);
        expect(graph.words().sort()).toEqual([...new Set(words)].sort());
        expect(graph.wordCount).toBe(new Set(words).size);
        for (const word of [...words, ...others]) {
          expect(graph.has(word)).toBe(words.includes(word));
          for (let split = 1; split <= word.length; split++) {
            expect(hasFromInside(graph, word, split)).toBe(words.includes(word));
          }
        }
      }),
    );
  });

  it('lists words in the order of its alphabet', () => {
    expect(buildWordGraph(['ŻAL', 'MAK', 'ŁAD', 'LAS'], POLISH).words()).toEqual(['LAS', 'ŁAD', 'MAK', 'ŻAL']);
  });

  it('has no empty word and none with a foreign letter', () => {
    const graph = buildWordGraph(['', 'AT']);
    expect(['', 'at', 'A?', 'AT'].map((word) => graph.has(word))).toEqual([false, false, false, true]);
  });

  it.each([
    ['at most 32', ['A'], [...POLISH, 'Q']],
    ['"CH" is not', ['A'], ['A', 'CH']],
    ['"A" is not', ['A'], ['A', 'A']],
    ['AB has "B"', ['AB'], ['A']],
    ['more than 64 letters', ['A'.repeat(65)], ['A']],
  ])('refuses what it cannot hold: %s', (message, words, alphabet) => {
    expect(() => buildWordGraph(words, alphabet)).toThrow(message);
  });
});

describe('a word graph as bytes', () => {
  const graph = buildWordGraph(['ŻAL', 'ŻALE', 'LAS'], POLISH);
  const bytes = wordGraphToBytes(graph);

  it('comes back the same, at any alignment', () => {
    expect(wordGraphFromBytes(bytes)).toEqual(graph);
    expect(wordGraphFromBytes(Uint8Array.of(0, ...bytes).subarray(1))).toEqual(graph);
  });

  it('is refused when cut short or changed anywhere', () => {
    for (let at = 0; at < bytes.length; at++) {
      expect(() => wordGraphFromBytes(bytes.subarray(0, at))).toThrow(/word graph/);
      expect(() => wordGraphFromBytes(bytes.with(at, bytes[at]! ^ 16))).toThrow(/word graph/);
    }
  });
});
