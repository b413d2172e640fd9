import { refusalError } from '../core/refusal.ts';
import { WordGraph } from './word-graph.ts';

/** Raise this with any change to the layout, so that graphs cached by other releases are built again. */
export const WORD_GRAPH_VERSION = 1;

/** "WKWG". Cells are in the machine's byte order, so a file from the other kind of machine fails on this. */
const MAGIC = 0x47574b57;
const HEADER_CELLS = 7;

/** Cells: magic, version, checksum of all that follows, the two roots, word count, alphabet size, alphabet, graph. */
export function wordGraphToBytes({ alphabet, cells, root, innerRoot, wordCount }: WordGraph): Uint8Array {
  const file = new Int32Array(HEADER_CELLS + alphabet.length + cells.length);
  const letters = alphabet.map((letter) => letter.charCodeAt(0));
  file.set([MAGIC, WORD_GRAPH_VERSION, 0, root, innerRoot, wordCount, letters.length, ...letters]);
  file.set(cells, HEADER_CELLS + letters.length);
  file[2] = checksum(file.subarray(3));
  return new Uint8Array(file.buffer);
}

/** The graph shares the memory of `bytes` where their alignment allows. Throws `bad-word-graph` on any damage. */
export function wordGraphFromBytes(bytes: Uint8Array): WordGraph {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const file = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
  const [magic, version = 0, sum, root = 0, innerRoot = 0, wordCount = 0, alphabetSize = 0] = file;
  if (magic !== MAGIC) throw refusalError('bad-word-graph');
  if (version !== WORD_GRAPH_VERSION) {
    throw refusalError('bad-word-graph/format', { format: version, wanted: WORD_GRAPH_VERSION });
  }
  if (sum !== checksum(file.subarray(3))) throw refusalError('bad-word-graph/damaged');
  const graphStart = HEADER_CELLS + alphabetSize;
  const alphabet = [...String.fromCharCode(...file.subarray(HEADER_CELLS, graphStart))];
  return new WordGraph({ alphabet, cells: file.subarray(graphStart), root, innerRoot, wordCount });
}

function checksum(cells: Int32Array): number {
  let sum = cells.length;
  for (let index = 0; index < cells.length; index++) sum = Math.imul(sum ^ cells[index]!, 0x01000193);
  return sum;
}
