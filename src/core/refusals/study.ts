import { counted } from '../text.ts';
import type { Sentences } from './sentence.ts';

export const study = {
  'deck-not-found': 'There is no such deck.',
  'deck-not-found/name': ({ name }: { name: string }) =>
    `There is no deck named ${name}. "wordkeep deck list" shows your decks.`,
  'bad-deck-name': ({ max }: { max: number }) => `A deck's name has 1 to ${max} characters.`,
  'deck-name-taken': ({ name }: { name: string }) => `You already have a deck named ${name}.`,
  'deck-limit': ({ max }: { max: number }) => `You have ${max} decks, which is the limit. Delete one first.`,
  'card-limit': ({ max }: { max: number }) =>
    `That would take you past the limit of ${counted(max, 'card')}. Delete a deck first.`,
  'share-not-found': 'This link does not lead to a deck. Its owner may have turned it off.',

  'note-not-found': 'There is no such note.',
  'media-not-found': 'There is no such file.',
  'unsupported-media':
    'A card can hold a PNG, JPEG, GIF, WebP or AVIF picture, an MP3, M4A, Ogg, WAV or FLAC sound, or an MP4 or WebM video.',

  'card-not-found': 'There is no such card.',
  'card-not-found/board': 'That card is not a board card.',
  'no-tiles/puzzle': 'This puzzle is solved by putting tiles on the board.',
  'no-such-words/drill': ({ wordList }: { wordList: string }) =>
    `No such position came up with the words that you know in ${wordList}.`,
  'card-removed': 'The note no longer makes that card. Put its gap or side back first.',
  'stale-review': 'That card has been answered somewhere else in the meantime.',
  'stale-review/undo': 'That card has been answered since.',
  'review-imported': 'That review came from an imported file, and cannot be undone.',
  'bad-time-zone': 'That is not a time zone. Give a name such as America/New_York.',

  'bad-request/deck-file': 'Send the file as the body, with the type application/octet-stream.',
  'import-stopped': 'The import was stopped. Nothing was imported.',
  'import-conflict/running': ({ name }: { name: string }) =>
    `Another import into ${name} is running. Try again in half a minute.`,
  'import-conflict/stopped': 'The import was stopped, or its deck deleted. Nothing was imported.',
  'deck-too-large/export': ({ maxBytes }: { maxBytes: number }) =>
    `The deck has over ${maxBytes / 2 ** 20} MB of media, more than an archive can bring back. "wordkeep backup" copies it.`,
  'file-taken/export': ({ path }: { path: string }) => `${path} already exists. Add --force to replace it.`,
  'file-unwritable/export-not-file': ({ path }: { path: string }) => `${path} is not a plain file. Name a file.`,
  'file-unwritable/export': ({ path, code }: { path: string; code?: string }) =>
    `${path} could not be written (${code}). Check that its folder exists and has room, and that you may write there.`,
} satisfies Sentences;
