import { crc32, inflateRawSync } from 'node:zlib';
import { refusalError, refusalOf } from '../core/refusal.ts';
import { withThreadKept } from '../node/thread-guard.ts';
import { LIMITS } from './limits.ts';
import { damaged } from './reading.ts';

interface Member {
  readonly encrypted: boolean;
  readonly stored: boolean;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
}

const END_RECORD = Buffer.from('PK\x05\x06', 'latin1');
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/**
 * A zip file in memory. Unlike fflate's reader it checks each member's checksum, and stops unpacking at the size that
 * the member declares, so the declared sizes are a limit that holds.
 */
export class Zip {
  readonly #bytes: Buffer;
  readonly #members = new Map<string, Member>();

  constructor(bytes: Uint8Array) {
    this.#bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    try {
      this.#readDirectory();
    } catch (error) {
      throw damaged(refusalOf('deck-damaged/cut-short'), error);
    }
    const total = [...this.#members.values()].reduce((sum, { size }) => sum + size, 0);
    if (total > LIMITS.unpackedBytes) throw refusalError('deck-too-large/unpacked', { maxBytes: LIMITS.unpackedBytes });
  }

  names(): string[] {
    return [...this.#members.keys()];
  }

  has(name: string): boolean {
    return this.#members.has(name);
  }

  read(name: string, maxBytes: number = LIMITS.unpackedBytes): Uint8Array {
    const member = this.#members.get(name);
    if (!member) throw refusalError('deck-damaged/part-missing', { part: name });
    if (member.encrypted) throw refusalError('deck-unreadable/password');
    if (member.size > maxBytes) throw refusalError('deck-too-large/part', { part: name, maxBytes });
    try {
      const { offset, packedSize, size } = member;
      const start = offset + 30 + this.#bytes.readUInt16LE(offset + 26) + this.#bytes.readUInt16LE(offset + 28);
      const packed = this.#bytes.subarray(start, start + packedSize);
      const bytes = member.stored
        ? packed
        : withThreadKept(() => inflateRawSync(packed, { maxOutputLength: size + 1, chunkSize: size + 64 }));
      if (bytes.length !== size || crc32(bytes) !== member.checksum) throw new RangeError('Wrong size or checksum');
      return bytes;
    } catch (error) {
      throw damaged(refusalOf('deck-damaged/part', { part: name }), error);
    }
  }

  #readDirectory(): void {
    const bytes = this.#bytes;
    const end = bytes.lastIndexOf(END_RECORD);
    if (end < 0) throw new RangeError('No end record');
    let at = bytes.readUInt32LE(end + 16);
    if (at === IN_ZIP64_FIELD) at = this.#uint64(this.#uint64(end - 12) + 48);
    while (bytes.readUInt32LE(at) === DIRECTORY_ENTRY) {
      const nameEnd = at + 46 + bytes.readUInt16LE(at + 28);
      const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
      const wide = this.#zip64Values(nameEnd, extraEnd);
      const [size = 0, packedSize = 0, offset = 0] = [24, 20, 42]
        .map((field) => bytes.readUInt32LE(at + field))
        .map((value) => (value === IN_ZIP64_FIELD ? (wide.shift() ?? value) : value));
      this.#members.set(bytes.toString('utf8', at + 46, nameEnd), {
        encrypted: (bytes.readUInt16LE(at + 8) & 1) === 1,
        stored: bytes.readUInt16LE(at + 10) === 0,
        checksum: bytes.readUInt32LE(at + 16),
        size,
        packedSize,
        offset,
      });
      at = extraEnd + bytes.readUInt16LE(at + 32);
    }
  }

  #zip64Values(start: number, end: number): number[] {
    for (let at = start; at + 4 <= end; at += 4 + this.#bytes.readUInt16LE(at + 2)) {
      if (this.#bytes.readUInt16LE(at) !== 1) continue;
      const length = Math.min(3, this.#bytes.readUInt16LE(at + 2) >> 3);
      return Array.from({ length }, (_, index) => this.#uint64(at + 4 + index * 8));
    }
    return [];
  }

  #uint64(at: number): number {
    return Number(this.#bytes.readBigUInt64LE(at));
  }
}
