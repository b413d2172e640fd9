import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { inputLines } from './input-lines.ts';

async function read(bytes: Buffer, cutAt: number) {
  const lines = [];
  for await (const line of inputLines(Readable.from([bytes.subarray(0, cutAt), bytes.subarray(cutAt)]), 5))
    lines.push(line);
  return lines;
}

it.each(['utf8', 'utf16le'] as const)('reads %s with any line ends, wherever a chunk stops', async (encoding) => {
  const bytes = Buffer.from('\ufeffża\r\n\nb\rc', encoding);
  for (let cutAt = 2; cutAt < bytes.length; cutAt++) {
    expect(await read(bytes, cutAt)).toEqual([
      [1, 'ża'],
      [2, ''],
      [3, 'b'],
      [4, 'c'],
    ]);
  }
});

it('refuses a line that is too long', async () => {
  await expect(read(Buffer.from('a\nbbbbbb'), 3)).rejects.toThrow('Line 2 is longer than 5');
});
