import { byteSize } from '../text.ts';
import type { Inner, Sentences } from './sentence.ts';

type Max = { max: number };

export const boards = {
  'bad-sheet/withdrawal': 'There is no play by this player just before it to challenge off.',
  'bad-sheet/long-play': ({ max }: Max) => `A play takes ${max} tiles at most.`,
  'bad-sheet/exchange': ({ max }: Max) => `An exchange takes 1 to ${max} tiles.`,
  'bad-sheet/moves': ({ max }: Max) => `A board holds ${max} moves at most.`,
  'bad-sheet/rules': 'The analysis board is for the standard game, and this one has the classic rules.',
  'bad-sheet/set-up':
    'A GCG file starts from an empty board, and this position was set up. Copy it as CGP, or save the board.',
  'bad-sheet/no-moves': 'There are no moves to write yet.',
  'bad-sheet/misfit': ({ number, cause }: { number: number; cause: Inner }) =>
    `Correct or delete move ${number} first. ${cause.message}`,

  'board-not-found': 'You have no such saved board.',
  'board-not-found/link': 'This link leads to no board. Its owner may have stopped sharing it.',
  'board-limit': ({ max }: Max) => `You have ${max} saved boards, which is the limit. Delete one first.`,
  'stale-board': 'This board was changed elsewhere since you opened it. Save yours as a copy, or drop your changes.',

  'bad-lexicon-bytes': 'These bytes are not a word list from Wordkeep, or they are cut short.',
  'word-list-too-large/browser': ({ maxBytes }: { maxBytes: number }) =>
    `This word list takes more than ${byteSize(maxBytes)}, which is too much to send to a browser.`,
} satisfies Sentences;
