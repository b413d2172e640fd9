import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { makeWorkbook, PNG } from '../../test/support/deck-files.ts';
import { LIMITS } from './limits.ts';
import { readDeck } from './read-deck.ts';

/** A zip file whose one member claims to unpack to `size` bytes. */
function claiming(size: number) {
  const zip = Buffer.from(zipSync({ 'collection.anki2': new Uint8Array(100_000) }));
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

const manyClozes = Array.from({ length: 999 }, (_, n) => `{{c${n + 1}::x}}`).join('');

test.each([
  ['nothing', () => Buffer.from('\n# only a comment\n'), 'deck-empty'],
  ['only a header', () => Buffer.from('front,back\n'), 'deck-empty'],
  ['a picture', () => PNG, 'deck-unreadable'],
  ['a zip of something else', () => zipSync({ 'letter.doc': PNG }), 'deck-unreadable'],
  ['a newer archive', () => zipSync({ 'wordkeep-deck.json': Buffer.from('{"version":99}') }), 'deck-unreadable'],
  ['a zip that unpacks to more than it says', () => claiming(10), 'deck-damaged'],
  ['too much once unpacked', () => claiming(LIMITS.unpackedBytes + 1), 'deck-too-large'],
  ['too vast a sheet', () => makeWorkbook({ Vast: '<row><c r="XFD1048576"><v>1</v></c></row>' }), 'deck-too-large'],
  ['too long a line', () => Buffer.from(','.repeat(LIMITS.lineCharacters + 1)), 'deck-too-large'],
  ['too large a file', () => new Uint8Array(LIMITS.fileBytes + 1), 'deck-too-large'],
  ['too much text', () => new Uint8Array(LIMITS.textBytes + 1), 'deck-too-large'],
  ['too long a field', () => Buffer.from(`a,${'b'.repeat(LIMITS.fieldCharacters + 1)}`), 'deck-too-large'],
  ['too many columns', () => Buffer.from('a,'.repeat(LIMITS.columns + 1)), 'deck-too-large'],
  ['too many cards', () => Buffer.from(`#html:false\n${`${manyClozes}\tx\n`.repeat(501)}`), 'deck-too-large'],
])('a file of %s is refused', async (_, make, code) => {
  await expect(readDeck(make())).rejects.toMatchObject({ code });
});
