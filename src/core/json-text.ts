const CHUNK_LENGTH = 2 ** 16;

/**
 * A value as JSON, in pieces, so that no one string has to hold it. An async iterable is written as an array, and
 * read only as the pieces are taken. It may be an item of another, or a property of the value or of such an item.
 */
export async function* jsonText(value: unknown): AsyncGenerator<string> {
  let chunk = '';
  for await (const piece of piecesOf(value)) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

async function* piecesOf(value: unknown): AsyncGenerator<string> {
  let separator = '';
  if (isLazy(value)) {
    yield '[';
    for await (const item of value) {
      yield separator;
      yield* piecesOf(item);
      separator = ',';
    }
    yield ']';
  } else if (isObject(value) && Object.values(value).some(isLazy)) {
    yield '{';
    for (const [name, item] of Object.entries(value)) {
      if (item === undefined) continue;
      yield `${separator}${JSON.stringify(name)}:`;
      yield* piecesOf(item);
      separator = ',';
    }
    yield '}';
  } else yield JSON.stringify(value) ?? 'null';
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isLazy(value: unknown): value is AsyncIterable<unknown> {
  return isObject(value) && Symbol.asyncIterator in value;
}
