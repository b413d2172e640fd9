import { counted, listOf, nameTiles } from '../text.ts';
import type { Inner, Sentences } from './sentence.ts';

const STATUS = {
  new: 'The game has not started yet.',
  playing: 'The game has already started.',
  over: 'The game is over.',
  cancelled: 'The game was cancelled.',
};

const sayStatus = ({ status }: { status: keyof typeof STATUS }): string => STATUS[status];
const otherTiles = (which: string): string => `This game uses ${which}. Wordkeep has only the 100 English tiles.`;

/** Of a file, counted from 1. */
type Line = { line: number };
/** Such as `H8`. */
type Square = { square: string };

export const crossword = {
  'game-not-new': sayStatus,
  'game-not-playing': sayStatus,
  'game-ended': sayStatus,
  'game-full': ({ max }: { max: number }) => `The game is full: it seats ${max}.`,
  'too-few-players': ({ min }: { min: number }) => `The game needs at least ${counted(min, 'player')}.`,
  'not-in-game': 'That player is not in the game.',
  'too-late-to-cancel': 'Everyone has moved, so resign if you want to stop.',
  'too-late-to-cancel/resigned': 'You have resigned, so the game is now the others’.',
  'lexicon-missing': ({ rules }: { rules: string }) => `The ${rules} rules need a lexicon.`,
  'bad-draw': 'The draw did not give the tiles asked for from the bag.',
  'damaged-log': ({ number, kind }: { number: number; kind: string }) =>
    `Event ${number} (${kind}) does not fit the game before it.`,

  'bad-move': 'A move needs a seat, a turn, and the kind "play", "exchange" or "pass" with its fields.',
  'bad-notation': 'Write a move as 8H WORD (across), H8 WORD (down), "exchange ABC" or "pass".',
  'stale-turn': 'The game has moved on since that move was made.',
  'not-your-turn': 'It is not your turn.',
  'not-on-rack': ({ tiles }: { tiles: string }) => `Your rack is short of ${nameTiles(tiles)}.`,
  'not-a-word': ({ words }: { words: readonly string[] }) =>
    `${listOf(words)} ${words.length > 1 ? 'are' : 'is'} not in the word list.`,
  'no-exchanges': 'These rules have no exchanges.',
  'bag-too-low': ({ min }: { min: number }) => `An exchange needs ${counted(min, 'tile')} in the bag.`,
  'no-tiles': 'A play needs at least one tile from your rack.',
  'no-tiles/exchange': 'Choose at least one tile to exchange.',

  'off-board': 'Every tile must be on the board.',
  'off-board/word': 'The word does not fit on the board there.',
  'square-occupied': ({ square }: Square) => `${square} already holds a tile.`,
  'square-occupied/letter': ({ square, present, letter }: Square & { present: string; letter: string }) =>
    `${square} holds ${present}, not ${letter}.`,
  'blank-without-letter': 'Choose a letter for the blank.',
  'unknown-letter': ({ letter }: { letter: string }) => `"${letter}" is not a letter of this game.`,
  'not-in-line': 'The tiles must be in one row or one column.',
  gap: 'The tiles must leave no gap between them.',
  'gap/through': ({ square }: Square) => `There is no tile on ${square} to play through.`,
  'misses-centre': ({ square }: Square) => `The first word must cover the centre square, ${square}.`,
  'too-short': 'The first word needs at least two tiles.',
  'not-connected': 'The word must touch a tile that is already on the board.',

  'impossible-position/board': ({ size }: { size: number }) => `The board must have ${size} rows of ${size} squares.`,
  'impossible-position/racks': ({ min, max, count }: { min: number; max: number; count: number }) =>
    `There must be ${min} to ${max} racks, not ${count}.`,
  'impossible-position/scores': ({ racks }: { racks: number }) =>
    `There are ${racks} racks, so there must be as many scores.`,
  'impossible-position/rack': ({ rack, max }: { rack: string; max: number }) =>
    `The rack ${rack} has more than ${max} tiles.`,
  'impossible-position/tile': ({ tile }: { tile: string }) => `"${tile}" is not a tile of this game.`,
  'impossible-position/island': ({ square }: Square) => `The tile on ${square} is not joined to the centre.`,
  'impossible-position/centre': ({ square }: Square) => `The centre square, ${square}, must be covered.`,
  'impossible-position/lone-tile': ({ square }: Square) => `The tile on ${square} stands alone, and a word needs two.`,
  'impossible-position/too-many': ({ tile, max }: { tile: string; max: number }) =>
    `There are too many ${tile === '?' ? 'blanks' : `${tile} tiles`}: the game has ${max}.`,

  'bad-cgp/parts': 'A position needs four parts: the board, the racks, the scores and the scoreless turns.',
  'bad-cgp/rows': ({ size, count }: { size: number; count: number }) =>
    `The board must have ${size} rows, not ${count}.`,
  'bad-cgp/row': ({ row, size, count }: { row: number; size: number; count: number }) =>
    `Row ${row} must have ${size} squares, not ${count}.`,
  'bad-cgp/scores': ({ text }: { text: string }) => `The scores must be whole numbers split by "/", not "${text}".`,
  'bad-cgp/scoreless': ({ text }: { text: string }) => `The scoreless turns must be a whole number, not "${text}".`,

  'gcg-too-large': ({ megabytes }: { megabytes: number }) => `A GCG file may be ${megabytes} MB at most.`,
  'gcg-too-large/moves': ({ max }: { max: number }) => `A GCG file may hold ${max} moves at most.`,
  'bad-gcg/no-moves': 'The file holds no moves. In a GCG file, each starts with ">".',
  'bad-gcg/players': ({ count, max }: { count: number; max: number }) =>
    `The file names ${count} players, and a game seats ${max}.`,
  'bad-gcg/board': ({ name }: { name: string }) =>
    `This game is on the board "${name}". Wordkeep has only the standard 15 × 15 board.`,
  'bad-gcg/tile-set': ({ name }: { name: string }) => otherTiles(`the tile set "${name}"`),
  'bad-gcg/tile': ({ tile }: { tile: string }) => otherTiles(`a tile set with "${tile}"`),
  'bad-gcg/language': ({ language, list }: { language: string; list: string }) =>
    otherTiles(`the ${language} tile set, to go by its word list "${list}"`),
  'bad-gcg/line': ({ line }: Line) =>
    `Line ${line}: expected a move such as ">Ann: AEINRST 8D RETAINS +66 66", or a line that starts with #.`,
  'bad-gcg/nick': ({ line, nick }: Line & { nick: string }) => `Line ${line}: no #player line names "${nick}".`,
  'bad-gcg/score': ({ line }: Line) => `Line ${line}: a move must end with its score and the total, such as "+24 24".`,
  'bad-gcg/move': ({ line, text }: Line & { text: string }) =>
    `Line ${line}: "${text}" is not a play, a pass, an exchange or a bonus.`,
  'bad-gcg/placement': ({ line, word, cause }: Line & { word: string; cause: Inner }) =>
    `Line ${line}: ${word} cannot go there. ${cause.message}`,
  'bad-gcg/long-play': ({ line, word }: Line & { word: string }) =>
    `Line ${line}: ${word} takes more tiles than a rack holds.`,
  'bad-gcg/position': ({ line, cause }: Line & { cause: Inner }) => `Line ${line}: ${cause.message}`,
  'bad-gcg/withdrawal': ({ line }: Line) => `Line ${line}: there is no play by this player just before it to withdraw.`,
} satisfies Sentences;
