import { counted, foldAccents, listOf, nameTiles } from '../../core/text.ts';
import type { Ruleset } from '../../crossword/ruleset.ts';
import { BLANK, tileValue } from '../../crossword/tiles.ts';
import { type AnalysedMove, type AnalysedTurn, tilesKept } from './analysis.ts';
import { describePlay } from './cause-wording.ts';
import { playFacts, SKILLS } from './causes.ts';
import { moveThatStood, type ReachVerdict, type Verdict } from './verdicts.ts';

// Why a move is better, in English for someone who has never heard of equity.

/** A tile of this value has few words. */
const HARD_TILE = 5;

/** "RAT scored 6." */
export function describePlayed({ played, withdrawn }: AnalysedTurn): string {
  if (played.kind !== 'play') return `${named(played)} scored nothing.`;
  return withdrawn ? `${named(played)} was challenged off.` : `${named(played)} scored ${played.score}.`;
}

/** What a move does on the turn's board, and for how many points. */
export function describeMoveOn(ruleset: Ruleset, { board }: AnalysedTurn, move: AnalysedMove): string {
  if (move.kind !== 'play') return `${named(move)} scores nothing.`;
  return describePlay(move, playFacts(ruleset, board, move));
}

/** Names the better move and the cause. It is empty for a turn that was the best. */
export function explainMiss(ruleset: Ruleset, turn: AnalysedTurn, verdict: Verdict): string {
  const { better, cause, loss, measure, newWords } = verdict;
  if (!better) return '';
  const gain = `${turn.basis === 'estimate' ? 'an estimated ' : ''}${counted(Math.round(loss), 'point')}`;
  switch (cause) {
    case 'unknown-word':
      return explainNewWords(ruleset, turn, better, newWords);
    case 'leave':
      return `${explainLeave(ruleset, turn, better)} In the long run that is worth about ${gain} more.`;
    case 'go-out': {
      const ends = `${named(better)} uses the last tiles for ${better.score} and ends the game`;
      return measure === 'equity' ? `${ends}, ${gain} better off.` : `${ends}.`;
    }
    case 'endgame': {
      const left = tilesKept(turn, better);
      const plan = left ? `leaves ${nameTiles(left)} for the finish` : 'ends the game';
      return `The bag is empty, so the order of plays counts. ${scoring(better)} ${plan}, and comes out ${gain} better.`;
    }
    default: {
      // Where both plays use every tile, the cause is another.
      const skill = SKILLS.find((one) => one === cause) ?? null;
      if (better.kind !== 'play') return '';
      const does = describePlay(better, { ...playFacts(ruleset, turn.board, better), skill });
      return named(better) === named(turn.played) ? `In another place, ${does}` : does;
    }
  }
}

export function explainStretch(ruleset: Ruleset, turn: AnalysedTurn, { stretch }: ReachVerdict): string {
  return stretch ? explainNewWords(ruleset, turn, stretch.move, [stretch.word]) : '';
}

function explainNewWords(ruleset: Ruleset, turn: AnalysedTurn, move: AnalysedMove, words: readonly string[]): string {
  const does = describeMoveOn(ruleset, turn, move);
  const mayBeNew = `may be ${words.length === 1 ? 'a new word' : 'new words'}.`;
  // A cross-word that the play's own sentence does not name would come out of nowhere.
  const areNamed = words.every((word) => does.split(/[ ,:.]+/).includes(word));
  return areNamed ? `${listOf(words)} ${mayBeNew} ${does}` : `${does} It needs ${listOf(words)}, which ${mayBeNew}`;
}

function explainLeave(ruleset: Ruleset, turn: AnalysedTurn, better: AnalysedMove): string {
  const [kept, instead] = [tilesKept(turn, { ...turn.played, ...moveThatStood(turn) }), tilesKept(turn, better)];
  const holdsMore = (tile: string): boolean => instead.split(tile).length > kept.split(tile).length;
  if (better.kind === 'play' && holdsMore(BLANK)) {
    return `A blank is best saved for a big play. ${scoring(better)} keeps it.`;
  }
  const keeps = instead ? `keeps ${nameTiles(instead)}` : 'brings a whole new rack';
  const flaw = flawOf(ruleset, kept, instead);
  const trouble = flaw ? `That left ${nameTiles(kept)}: ${flaw}.` : 'The tiles kept decide the next turn.';
  return `${trouble} ${scoring(better)} ${keeps}${flaw || !instead ? '' : ', a better start'}.`;
}

/** What is wrong with the tiles kept that is not wrong with the others. */
function flawOf(ruleset: Ruleset, kept: string, instead: string): string | undefined {
  const flawsOf = (tiles: string): string[] => {
    const letters = [...tiles].filter((tile) => tile !== BLANK);
    const plain = foldAccents(letters.join(''));
    const vowels = plain.replace(/[^AEIOU]/g, '').length;
    // Only Latin letters are told apart as vowels and consonants.
    const consonants = plain.replace(/[^B-DF-HJ-NP-TV-Z]/g, '').length;
    const hard = letters.filter((letter) => tileValue(ruleset, letter) >= HARD_TILE);
    return [
      ...hard.map((letter) => `the ${letter} is hard to use`),
      ...(vowels >= consonants + 2 ? ['too many vowels'] : []),
      ...(consonants >= 2 * vowels + 2 ? ['too few vowels'] : []),
      ...(new Set(letters).size < letters.length ? ['repeated letters make fewer words'] : []),
    ];
  };
  return flawsOf(kept).find((flaw) => !flawsOf(instead).includes(flaw));
}

function scoring(move: AnalysedMove): string {
  return move.kind === 'play' ? `${named(move)}, for ${move.score},` : named(move);
}

function named(move: AnalysedMove): string {
  if (move.kind === 'play') return move.word.toUpperCase();
  return move.kind === 'exchange' ? `Exchanging ${nameTiles(move.tiles)}` : 'Passing';
}
