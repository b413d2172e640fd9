import { Decompress } from 'fzstd';
import { refusalError, refusalOf } from '../../core/refusal.ts';
import { LIMITS } from '../limits.ts';
import { damaged } from '../reading.ts';

const FRAME = 0xfd2fb528;
const REPEATED_BYTE_BLOCK = 1;
/** What zstd itself allows by default. */
const MAX_WINDOW_BYTES = 2 ** 27;

/** Unpacks the zstd parts of one package, and stops as soon as together they pass the limit. */
export function zstdUnpacker(): (packed: Uint8Array) => Uint8Array {
  let total = 0;
  return (packed) => {
    const chunks: Uint8Array[] = [];
    try {
      checkWindows(Buffer.from(packed.buffer, packed.byteOffset, packed.byteLength));
      new Decompress((chunk) => {
        total += chunk.length;
        if (total > LIMITS.unpackedBytes)
          throw refusalError('deck-too-large/unpacked', { maxBytes: LIMITS.unpackedBytes });
        chunks.push(chunk);
      }).push(packed, true);
    } catch (error) {
      throw damaged(refusalOf('deck-damaged/compressed-part'), error);
    }
    return Buffer.concat(chunks);
  };
}

/** The library sets aside whatever window a frame asks for, up to 2 GB. The layout is that of RFC 8878. */
function checkWindows(bytes: Buffer): void {
  for (let at = 0; at < bytes.length; ) {
    if (bytes.readUInt32LE(at) !== FRAME) throw new RangeError('Not a zstd frame');
    const flags = bytes.readUInt8(at + 4);
    const isOneSegment = (flags >> 5) & 1;
    const sizeLength = [isOneSegment, 2, 4, 8][flags >> 6] ?? 0;
    const sizeAt = at + 6 - isOneSegment + ([0, 1, 2, 4][flags & 3] ?? 0);
    const window = isOneSegment
      ? bytes.readUIntLE(sizeAt, Math.min(6, sizeLength))
      : 2 ** (10 + (bytes.readUInt8(at + 5) >> 3));
    if (window > MAX_WINDOW_BYTES) throw refusalError('deck-too-large/compressed-part', { maxBytes: MAX_WINDOW_BYTES });
    at = sizeAt + sizeLength;
    for (let isLast = 0; !isLast; ) {
      const block = bytes.readUIntLE(at, 3);
      isLast = block & 1;
      at += 3 + (((block >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : block >> 3);
    }
    const checksumLength = flags & 4;
    at += checksumLength;
  }
}
