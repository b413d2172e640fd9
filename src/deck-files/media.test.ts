import { expect, test } from 'vitest';
import { mediaTypeOf } from './media.ts';

test.each([
  ['\x89PNG\r\n\x1a\n', 'image/png'],
  ['\xff\xd8\xff\xe0', 'image/jpeg'],
  ['GIF89a', 'image/gif'],
  ['RIFF1234WEBP', 'image/webp'],
  ['\0\0\0\x1cftypavif', 'image/avif'],
  ['\0\0\0\x1cftypavis', 'image/avif'],
  ['BM1234\0\0\0\0', 'image/bmp'],
  ['\0\0\x01\0', 'image/x-icon'],
  ['RIFF1234WAVE', 'audio/wav'],
  [`OggS${'\0'.repeat(24)}\x01vorbis`, 'audio/ogg'],
  ['fLaC', 'audio/flac'],
  ['\xff\xf1', 'audio/aac'],
  ['ID3', 'audio/mpeg'],
  ['\xff\xe3', 'audio/mpeg'],
  ['\0\0\0\x1cftypM4A ', 'audio/mp4'],
  ['\0\0\0\x1cftypisom', 'video/mp4'],
  ['\0\0\0\x14ftypqt  ', 'video/mp4'],
  ['\x1aE\xdf\xa3', 'video/webm'],
  ['\0\0\0\x18ftypheic', undefined],
  ['\0\0\0\x18ftypheix', undefined],
  ['<svg onload="go()">', undefined],
  ['<!DOCTYPE html>', undefined],
  ['%PDF-1.7', undefined],
  ['BMW,a make of car', undefined],
  ['The wide world', undefined],
  ['', undefined],
])('a file that starts %j is %s', (start, type) => {
  expect(mediaTypeOf(Buffer.from(start, 'latin1'))).toBe(type);
});
