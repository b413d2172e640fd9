import { Decompress } from 'fzstd';
import { LIMITS, tooLarge } from '../limits.ts';
import { damaged } from '../reading.ts';

/** Unpacks the zstd parts of one package, and stops as soon as together they pass the limit. */
export function zstdUnpacker(): (packed: Uint8Array) => Uint8Array {
  let total = 0;
  return (packed) => {
    const chunks: Uint8Array[] = [];
    try {
      new Decompress((chunk) => {
        total += chunk.length;
        if (total > LIMITS.unpackedBytes) throw tooLarge('Unpacked, the file', LIMITS.unpackedBytes);
        chunks.push(chunk);
      }).push(packed, true);
    } catch (error) {
      throw damaged('a compressed part cannot be unpacked', error);
    }
    return Buffer.concat(chunks);
  };
}
