/** How each type's files begin, read as Latin-1. SVG is left out, since it can hold script. */
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^\x89PNG\r\n/, 'image/png'],
  [/^\xff\xd8\xff/, 'image/jpeg'],
  [/^GIF8[79]a/, 'image/gif'],
  [/^RIFF.{4}WEBP/s, 'image/webp'],
  [/^.{4}ftypavi[fs]/s, 'image/avif'],
  [/^BM.{4}\0{4}/s, 'image/bmp'],
  [/^\0\0\cA\0/, 'image/x-icon'],
  [/^RIFF.{4}WAVE/s, 'audio/wav'],
  [/^OggS/, 'audio/ogg'],
  [/^fLaC/, 'audio/flac'],
  [/^\xff[\xf1\xf9]/, 'audio/aac'],
  [/^(?:ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/, 'audio/mpeg'],
  [/^.{4}ftypM4A/s, 'audio/mp4'],
  [/^.{4}ftyp(?:iso|mp4|M4V|avc|dash|3gp|qt)/s, 'video/mp4'],
  [/^\cZE\xdf\xa3/, 'video/webm'],
];

/** The type of a picture, sound or video that can hold no script, told from its bytes and never from its name. */
export function mediaTypeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1];
}
