const CHUNK_LENGTH = 2 ** 18;

/** Pieces of text as UTF-8, gathered into chunks. A large deck is more than one string can hold. */
export function* textChunks(pieces: Iterable<string>): Generator<Buffer> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield Buffer.from(chunk);
    chunk = '';
  }
  yield Buffer.from(chunk);
}
