import { nameTiles } from '../text.ts';
import type { Sentences } from './sentence.ts';

export const analysis = {
  'review-not-found': 'There is no such review.',
  'review-not-found/upload': 'You have no such uploaded game.',
  'not-reviewable': 'Only a standard game that was played to its end has a review.',
  'game-not-over/analysis': 'The review is made when the game is over.',
  'game-not-over/search':
    'Those are your tiles in a game with another person. Search for them once you have played them.',
  'game-not-over/upload': 'This is a game that you are still playing. Its review comes when it is over.',
  'bad-gcg/no-file': 'Send the bytes of a GCG file, as application/octet-stream.',
  'upload-limit': ({ max }: { max: number }) => `You have ${max} uploaded games, which is the limit. Delete one first.`,
  'not-an-upload': 'The words of a game played here are kept by themselves.',
  'seat-not-found/upload': 'The game has no such player.',
  'seat-not-found/nick': ({ who, nicks }: { who: string; nicks: string[] }) =>
    `No player in this game is called ${who}. Its players are: ${nicks.join(', ')}.`,
  'seat-not-found/shared-nick': ({ who, names }: { who: string; names: string[] }) =>
    `More than one player in this game is called ${who}. Say ${names.map((name) => `"${name}"`).join(' or ')}.`,

  'turn-not-found': 'The game has no such turn.',
  'partial-rack': 'The rack of this turn is not fully known, so it cannot be tried.',
  'no-tiles/retry': 'Choose at least one tile to exchange.',
  'bag-too-low/retry': 'There were too few tiles in the bag for an exchange.',

  'word-not-found': 'You have not kept that word.',
  'word-not-shown': ({ word }: { word: string }) => `${word} is not a word of that game.`,
  'not-a-word/kept': ({ word }: { word: string }) => `${word} is not in the word list.`,
  'no-such-words': ({ wordList }: { wordList: string }) => `${wordList} has no words for this deck.`,

  'not-on-rack/position': ({ tiles }: { tiles: string }) => `The rack is short of ${nameTiles(tiles)}.`,
  'not-an-endgame': 'An endgame has an empty bag and two players, each with tiles.',
  'bad-count/moves': ({ count }: { count: number }) =>
    `The number of moves to find must be a whole number from 1, not ${count}.`,
  'bad-count/plies': ({ count, max }: { count: number; max: number }) =>
    `The number of plies must be a whole number from 1 to ${max}, not ${count}.`,
  'cannot-analyse/rules': ({ rules }: { rules: string }) =>
    `Chances of winning are not worked out under the ${rules} rules.`,
  'cannot-analyse/players': ({ count }: { count: number }) =>
    `Chances of winning are worked out for two players, and this position has ${count}.`,
  'cannot-analyse/game': ({ count }: { count: number }) =>
    `Chances of winning are worked out for two players, and this game has ${count}.`,
  'cannot-analyse/rack': ({ count, due }: { count: number; due: number }) =>
    `With so many tiles off the board, the rack of the player to move must hold at least ${due}, and it has ${count}.`,
  'cannot-analyse/over': 'This game is over: the bag is empty and a player has no tiles.',
  'rack-too-large': ({ max }: { max: number }) => `The engine plays with racks of up to ${max} tiles.`,
  'alphabet-too-large/engine': ({ letters, max }: { letters: number; max: number }) =>
    `The word list and the tiles have ${letters} letters between them, and the engine can use ${max}.`,
} satisfies Sentences;
