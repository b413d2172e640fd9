import { cardOrdinals } from '../cards/card-ordinals.ts';
import { refusalError } from '../core/refusal.ts';
import { counted } from '../core/text.ts';
import { decodeText } from '../node/decode-text.ts';
import { listed } from '../tables/notices.ts';
import { withoutFence } from '../tables/pasted-text.ts';
import { measureLines } from '../tables/read-table.ts';
import { isAnkiText, readAnkiText } from './anki/read-anki-text.ts';
import { isAnkiPackage, readAnkiPackage } from './anki/read-package.ts';
import { isArchive, readArchive } from './archive.ts';
import { checkCardCount, checkLineLength, LIMITS } from './limits.ts';
import { isMarkdownDeck, readMarkdown, withShortMarks } from './markdown/read-markdown.ts';
import { mediaTypeOf } from './media.ts';
import { type DeckReading, withNotices } from './reading.ts';
import { mediaNames, writtenFields } from './render/media-names.ts';
import type { TableOptions } from './table/columns.ts';
import { readTextTable } from './table/read-table.ts';
import { isZip, Zip } from './zip.ts';

const WORKBOOK_PART = 'xl/workbook.xml';

/** Reads a deck of any format, which it tells from the content. Throws a `WordkeepError` that says what to fix. */
export async function readDeck(bytes: Uint8Array, options: TableOptions = {}): Promise<DeckReading> {
  const zip = openZip(bytes);
  if (!zip?.has(WORKBOOK_PART)) return checked(readByContent(bytes, zip, options));
  const { readWorkbook } = await import('./table/read-workbook.ts');
  return checked(readWorkbook(zip, options));
}

/** As {@link readDeck}, for every format but .xlsx, whose libraries are loaded only when one is read. */
export function readDeckSync(bytes: Uint8Array, options: TableOptions = {}): DeckReading {
  const zip = openZip(bytes);
  if (zip?.has(WORKBOOK_PART)) throw refusalError('deck-unreadable/workbook-at-once');
  return checked(readByContent(bytes, zip, options));
}

function openZip(bytes: Uint8Array): Zip | undefined {
  if (bytes.length > LIMITS.fileBytes) throw refusalError('deck-too-large/file', { maxBytes: LIMITS.fileBytes });
  return isZip(bytes) ? new Zip(bytes) : undefined;
}

function readByContent(bytes: Uint8Array, zip: Zip | undefined, options: TableOptions): DeckReading {
  if (zip && isArchive(zip)) return readArchive(zip);
  if (zip && isAnkiPackage(zip)) return readAnkiPackage(zip);
  if (zip) throw refusalError('deck-unreadable/other-zip');
  if (bytes.length > LIMITS.textBytes) throw refusalError('deck-too-large/text', { maxBytes: LIMITS.textBytes });
  const { text, notices } = decodeText(bytes, options.encoding);
  if (
    /^(?:%PDF-|\{\\rtf)/.test(text) ||
    text.slice(0, 1000).split('\0').length > 3 ||
    mediaTypeOf(bytes)?.startsWith('image/')
  ) {
    throw refusalError('deck-unreadable/not-text');
  }
  // DOS ends a file with Ctrl-Z, and no database takes a NUL.
  return withNotices(readText(withoutFence(text.replace(/[\0\cZ]/g, '')), options), notices);
}

function readText(clean: string, options: TableOptions): DeckReading {
  checkLineLength(measureLines(clean).longest);
  if (isAnkiText(clean)) return readAnkiText(clean, options);
  const marked = withShortMarks(clean);
  return options.separator === undefined && isMarkdownDeck(marked)
    ? readMarkdown(marked)
    : readTextTable(clean, options);
}

export function countCards({ notes }: Pick<DeckReading, 'notes'>): number {
  return notes.reduce((sum, { content }) => sum + cardOrdinals(content).length, 0);
}

function checked(reading: DeckReading): DeckReading {
  const cards = countCards(reading);
  checkCardCount(cards);
  if (cards === 0) throw refusalError('deck-empty');
  return { ...reading, warnings: [...reading.warnings, ...contentWarnings(reading)] };
}

function contentWarnings({ notes, media }: DeckReading): string[] {
  const held = new Set(media.map(({ name }) => name));
  const markup = notes.filter(({ content }) => writtenFields(content).format !== 'text');
  const missing = [...new Set(markup.flatMap(({ content }) => mediaNames(content)))].filter((name) => !held.has(name));
  const notesWith = (pattern: RegExp, what: string): string[] => {
    const count = markup.filter(({ content }) =>
      writtenFields(content).fields.some((field) => pattern.test(field)),
    ).length;
    return count > 0 ? [`Left out ${what} in ${counted(count, 'note')}.`] : [];
  };
  return [
    ...(missing.length > 0
      ? [`The cards name ${counted(missing.length, 'media file')} that did not come with them: ${listed(missing)}.`]
      : []),
    ...notesWith(/(?:\bsrc\s*=\s*["']?|!\[[^[\]]*\]\()(?:https?:)?\/\//i, 'pictures or sounds from other sites'),
    ...notesWith(/<(?:script|iframe|object|embed|svg)\b/i, 'scripts, drawings or embedded pages'),
    ...notesWith(/::image-occlusion:text:/, 'the text written over an occluded picture'),
  ];
}
