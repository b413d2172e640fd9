import { filetypename, register } from 'magic-bytes.js';

/** By the library's names, the first that fits. SVG is left out, since it can hold script. */
const ALLOWED = Object.entries({
  png: 'image/png',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  avif: 'image/avif',
  bitmap: 'image/bmp',
  ico: 'image/x-icon',
  wav: 'audio/wav',
  ogx: 'audio/ogg',
  flac: 'audio/flac',
  aac: 'audio/aac',
  mp3: 'audio/mpeg',
  m4a: 'audio/mp4',
  mp4: 'video/mp4',
  webm: 'video/webm',
});

/** Beginnings that the library lacks, with `?` for any byte. Its own `bmp` would take any text that starts with BM. */
const ADDED: readonly (readonly [name: string, start: string, offset?: number])[] = [
  ['bitmap', 'BM????\0\0\0\0'],
  ['mp3', '\xff\xe2'],
  ['mp3', '\xff\xe3'],
  ['mp3', '\xff\xfa'],
  ['avif', 'ftypavis', 4],
  ['heif', 'ftypheix', 4],
  ['m4a', 'ftypM4A', 4],
  ['mp4', 'ftypqt', 4],
];

for (const [name, start, offset] of ADDED) {
  const signature = [...start].map((byte) =>
    byte === '?' ? byte : `0x${Buffer.from(byte, 'latin1').toString('hex')}`,
  );
  register(name, signature, undefined, offset);
}

/** The type of a picture, sound or video that can hold no script, told from its bytes and never from its name. */
export function mediaTypeOf(bytes: Uint8Array): string | undefined {
  // Further in, the library would tell one Ogg codec from another.
  const names = filetypename(bytes.subarray(0, 16));
  return ALLOWED.find(([name]) => names.includes(name))?.[1];
}
