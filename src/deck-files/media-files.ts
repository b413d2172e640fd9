import type { MediaFile } from '../cards/parsed-deck.ts';
import { counted } from '../core/text.ts';
import { listed } from '../tables/notices.ts';
import { LIMITS } from './limits.ts';
import { mediaTypeOf } from './media-type.ts';

/** Keeps the files that are safe to serve, and says which were not. */
export function usableMedia(files: Iterable<readonly [name: string, bytes: Uint8Array]>): {
  media: MediaFile[];
  warnings: string[];
} {
  const media = new Map<string, MediaFile>();
  const [unsafe, large]: [string[], string[]] = [[], []];
  for (const [name, bytes] of files) {
    const mediaType = mediaTypeOf(bytes);
    if (!mediaType || !/^\P{Cc}{1,255}$/u.test(name)) unsafe.push(name.slice(0, 80));
    else if (bytes.length > LIMITS.mediaFileBytes) large.push(name);
    else media.set(name, { name, mediaType, bytes });
  }
  const warn = (names: string[], why: string): string[] =>
    names.length > 0 ? [`Left out ${counted(names.length, 'media file')} ${why}: ${listed(names)}.`] : [];
  const warnings = [
    ...warn(unsafe, 'of a kind that is not supported, such as SVG, a font or a script'),
    ...warn(large, `over ${LIMITS.mediaFileBytes / 2 ** 20} MB`),
  ];
  return { media: [...media.values()], warnings };
}
