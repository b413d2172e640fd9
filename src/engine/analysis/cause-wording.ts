import { counted, listOf } from '../../core/text.ts';
import { squareName } from '../../crossword/board.ts';
import type { Play } from '../../crossword/placement.ts';
import type { PlayFacts, Premium, Skill } from './causes.ts';
import type { Clue, Region } from './clues.ts';
import type { Habit } from './habits.ts';

// The English for kinds of play and for clues. It needs no word list, so the browser can import it.

/** `what` teaches the term to someone who has not met it. */
export const SKILL_NAMES: Readonly<Record<Skill, { one: string; many: string; what: string }>> = {
  bingo: {
    one: 'a seven-tile word',
    many: 'seven-tile words',
    what: 'Playing all your tiles at once earns a large bonus.',
  },
  parallel: {
    one: 'a parallel play',
    many: 'parallel plays',
    what: 'A word laid alongside another also scores the short words made where they touch.',
  },
  hook: {
    one: 'a hook',
    many: 'hooks',
    what: 'One letter added to a word on the board scores that whole word again.',
  },
  extension: {
    one: 'an extension',
    many: 'extensions',
    what: 'Making a word on the board longer scores its letters again.',
  },
  premium: {
    one: 'a premium square',
    many: 'premium squares',
    what: 'A coloured square doubles or triples a letter or a whole word.',
  },
};

/** "2 of 11 parallel plays" */
export function describeHabit({ skill, found, chances }: Habit): string {
  const { one, many } = SKILL_NAMES[skill];
  return `${found} of ${counted(chances, one.replace(/^an? /, ''), many)}`;
}

/** "JOIN fits alongside ONE, making JO and IN too: 44 points." It tells of `facts.skill`. */
export function describePlay(play: Play, facts: PlayFacts): string {
  const word = play.word.toUpperCase();
  const does = whatItDoes(play, facts);
  return does ? `${word} ${does}: ${counted(play.score, 'point')}.` : `${word} scores ${counted(play.score, 'point')}.`;
}

function whatItDoes({ word, tiles }: Play, facts: PlayFacts): string {
  const { skill, crossWords, alongside, hook, extended, premium } = facts;
  if (skill === 'bingo') return `uses all ${tiles.length} tiles, which earns the bonus`;
  if (skill === 'premium' && premium) return coversPremium(premium);
  const andSquare = premium?.of === 'word' || (premium?.points ?? 0) >= 8 ? `, and ${coversPremium(premium!)}` : '';
  const others = crossWords.map((other) => (other === word.toUpperCase() ? `another ${other}` : other));
  if (skill === 'parallel') return `fits alongside ${alongside}, making ${listOf(others)} too${andSquare}`;
  if (skill === 'extension') return `builds on ${extended}, already on the board${andSquare}`;
  if (skill !== 'hook' || !hook) return premium ? coversPremium(premium) : '';
  if (tiles.length === 1 && hook.makes === word.toUpperCase()) return `adds ${hook.letter} to ${hook.on}${andSquare}`;
  return `hooks ${hook.letter} onto ${hook.on}, making ${hook.makes} too${andSquare}`;
}

function coversPremium(premium: Premium): string {
  return premium.of === 'word' ? `reaches a ${named(premium)}` : `puts ${premium.letter} on a ${named(premium)}`;
}

function named({ of, factor }: Pick<Premium, 'of' | 'factor'>): string {
  return `${factor === 2 ? 'double' : 'triple'} ${of} square`;
}

const IDEAS: Readonly<Record<Skill, string>> = {
  bingo: 'a word that uses all your tiles',
  parallel: 'a word that lies alongside another',
  hook: 'a letter to add to a word on the board',
  extension: 'a word on the board to make longer',
  premium: 'a premium square within reach',
};

export function describeClue(clue: Clue): string {
  if (clue.kind === 'no-play') return 'The move to find puts no tile down: exchange some, or pass.';
  if (clue.kind === 'idea') {
    const worth = counted(clue.score, 'point');
    return clue.skill ? `Look for ${IDEAS[clue.skill]}: ${worth}.` : `Look for a play of ${worth}.`;
  }
  if (clue.kind === 'region') return describeRegion(clue);
  const where = `${clue.across ? 'across' : 'down'} from ${squareName(clue)}`;
  if (clue.kind === 'place') return `The word has ${clue.length} letters, and goes ${where}.`;
  return `It reads ${[...clue.pattern].join(' ')}, ${where}.`;
}

function describeRegion({ skill, tiles, alongside, hookedOn, extended, premium }: Region): string {
  const uses = `It uses ${counted(tiles, 'tile')}`;
  if (hookedOn && (skill === 'hook' || skill === 'bingo')) return `${uses}, and adds a letter to ${hookedOn}.`;
  if (alongside && (skill === 'parallel' || skill === 'bingo')) return `${uses}, alongside ${alongside}.`;
  if (skill === 'extension') return `${uses}, and makes ${extended} longer.`;
  return premium ? `${uses}, and covers the ${named(premium)} at ${squareName(premium)}.` : `${uses}.`;
}
