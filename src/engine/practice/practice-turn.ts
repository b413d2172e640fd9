import type { Random } from '../../core/random.ts';
import { unwrap } from '../../core/refusal.ts';
import { playMove, type TurnMove } from '../../crossword/actions.ts';
import { emptyBoard } from '../../crossword/board.ts';
import type { Game } from '../../crossword/game.ts';
import { positionOf } from '../../crossword/position.ts';
import type { Ruleset } from '../../crossword/ruleset.ts';
import { type Draw, drawInOrder, fullBag, withoutTiles } from '../../crossword/tiles.ts';
import { viewGame } from '../../crossword/view.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { chooseMove } from '../bots/choose-move.ts';
import type { BotLevel } from '../bots/levels.ts';
import { knowsWord, PEOPLE } from '../bots/people.ts';
import type { Budget } from '../endgame/negamax.ts';
import { arrangeDraw, bestWordPlay, drawSparing, type Wishes, type WordPlay } from './arrange-draw.ts';

const REPLIES_TRIED = 3;

/** The player's side of a practice game, which is between them and one bot. */
export interface Practising {
  readonly level: BotLevel;
  /** To set up, the most wanted first. */
  readonly words: readonly string[];
  readonly lexicon: Lexicon;
  readonly random: Random;
}

/** The player's first rack and then the bot's, as tiles to deal in order. */
export function arrangeDeal(ruleset: Ruleset, practising: Practising): { tiles: string; setUp?: WordPlay } {
  const { words, lexicon, random } = practising;
  const [bag, count] = [fullBag(ruleset), ruleset.rackSize];
  const drawing = { ruleset, board: emptyBoard(ruleset), kept: '', bag, count };
  const { drawn, setUp } = arrangeDraw(drawing, wishesOf(practising), lexicon, random);
  return { tiles: drawn + drawSparing(ruleset, withoutTiles(bag, drawn) ?? bag, count, words, random), setUp };
}

interface PlayedTurn {
  readonly game: Game;
  readonly setUp?: WordPlay | undefined;
}

/**
 * Plays the player's legal move and the bot's reply. The bot cannot tell the player's rack from the bag, so its reply is
 * the same whatever they draw. It is therefore chosen first, and the draw is made to suit the board that it leaves.
 */
export function arrangeTurn(game: Game, move: TurnMove, practising: Practising, budget?: Budget): PlayedTurn {
  const { level, words, lexicon, random } = practising;
  const { ruleset } = game.setup;
  const wishes = wishesOf(practising);
  const sparing: Draw = (bag, count) => drawSparing(ruleset, bag, count, words, random);
  const play = (from: Game, made: TurnMove, draw: Draw): Game => unwrap(playMove(from, made, { draw, lexicon }));

  const moved = play(game, move, sparing);
  const { toMove: botSeat, turn } = moved;
  if (botSeat === null) return { game: moved };
  const event = moved.log.at(-1);
  const byChance = event && 'drawn' in event ? event.drawn : '';
  const kept = withoutTiles(moved.players[move.seat]?.rack ?? '', byChance) ?? '';

  function withReply(seat: number): PlayedTurn {
    const reply = { ...chooseMove(level, viewGame(moved, seat), lexicon, random, budget), seat, turn };
    const answered = play(moved, reply, sparing);
    if (answered.toMove === null || words.length === 0) return { game: answered };
    if (byChance === '' || byChance.length === game.bag.length) {
      return { game: answered, setUp: bestWordPlay(positionOf(viewGame(answered, move.seat)), wishes, lexicon) };
    }
    const drawing = { ruleset, board: answered.board, kept, bag: game.bag, count: byChance.length };
    const { drawn, setUp } = arrangeDraw(drawing, wishes, lexicon, random);
    return { game: play(play(game, move, drawInOrder(drawn)), reply, sparing), setUp };
  }

  const first = withReply(botSeat);
  // A bot that plays like a person might as well have seen another move, which may leave a word room.
  for (let tried = 1; !first.setUp && words.length > 0 && level in PEOPLE && tried < REPLIES_TRIED; tried++) {
    const other = withReply(botSeat);
    if (other.setUp) return other;
  }
  return first;
}

/** The level that a player chooses to play against tells which other words they know. */
export function wishesOf({ level, words, lexicon }: Omit<Practising, 'random'>): Wishes {
  const person = level === 'beginner' || level === 'casual' ? PEOPLE.casual : PEOPLE.club;
  const known = new Map(words.map((word) => [word, true]));
  const knows = (word: string): boolean => {
    if (!known.has(word)) known.set(word, lexicon.has(word) && knowsWord(person, lexicon, word));
    return known.get(word) === true;
  };
  return { words, knows };
}
